package org.tilejudge.worker.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import org.tilejudge.worker.stage.SubmissionLoader;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Task;

/** Calls a plain program's {@code main}, as the {@code java} launcher would. */
record MainDriver(Task.Main task) implements Driver {

    @Override
    public ByteBuffer stdin() {
        return task.input();
    }

    @Override
    public void drive(Calls calls) throws Exception {
        SubmissionLoader loader = calls.stage().loader();
        Class<?> type = loader.loadClass(loader.entry());
        Method main = main(type);
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
        calls.charged(() -> Class.forName(type.getName(), true, loader));
        calls.report(new Reply.NextCall());
        calls.charged(() -> main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instance(type), arguments));
    }

    /** Since Java 25, {@code main} may take no arguments and needn't be static. The judge has checked the JDK. */
    private static Method main(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException e) {
            return type.getDeclaredMethod("main");
        }
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
