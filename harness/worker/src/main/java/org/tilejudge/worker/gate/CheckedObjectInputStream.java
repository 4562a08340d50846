package org.tilejudge.worker.gate;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Proxy;
import org.tilejudge.worker.context.RunContext;

/** Stands in for {@code ObjectInputStream}, as a superclass too, and reads only what {@link SerialClasses} allows. */
public class CheckedObjectInputStream extends ObjectInputStream {

    /** Reads from a stream. The filter holds whatever a subclass overrides, and can't be replaced. */
    @SuppressWarnings("this-escape")
    public CheckedObjectInputStream(InputStream in) throws IOException {
        super(in);
        setObjectInputFilter(next -> {
            if (next.serialClass() != null) {
                SerialClasses.checked(next.serialClass());
            }
            return ObjectInputFilter.Status.UNDECIDED;
        });
    }

    /** For a subclass that does all the reading itself. */
    protected CheckedObjectInputStream() throws IOException {}

    @Override
    protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
        try {
            return SerialClasses.checked(Class.forName(
                    description.getName(), false, RunContext.current().loader()));
        } catch (ClassNotFoundException perhapsPrimitive) {
            return SerialClasses.checked(super.resolveClass(description));
        }
    }

    @Override
    protected Class<?> resolveProxyClass(String[] interfaces) {
        return SerialClasses.checked(Proxy.class);
    }
}
