package org.tilejudge.worker.gate;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;

/** Stands in for {@code ObjectOutputStream}, as a superclass too, and writes only what {@link SerialClasses} allows. */
public class CheckedObjectOutputStream extends ObjectOutputStream {

    /** Writes to a stream. */
    public CheckedObjectOutputStream(OutputStream out) throws IOException {
        super(out);
    }

    /** For a subclass that does all the writing itself. */
    protected CheckedObjectOutputStream() throws IOException {}

    /** The JDK calls this for each class before it writes any of its fields. */
    @Override
    protected final void annotateClass(Class<?> type) {
        SerialClasses.checked(type);
    }

    @Override
    protected final void annotateProxyClass(Class<?> type) {
        SerialClasses.checked(type);
    }
}
