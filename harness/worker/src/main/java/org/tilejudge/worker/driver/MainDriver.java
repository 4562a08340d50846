package org.tilejudge.worker.driver;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.SubmissionLoader;
import org.tilejudge.worker.wire.Reply;
import org.tilejudge.worker.wire.Task;

/** Calls a plain program's {@code main}, as the {@code java} launcher would. */
record MainDriver(Task.Main task) implements Driver {

    @Override
    public void drive(SubmissionCaller caller) throws Exception {
        caller.context().prepare(task);
        SubmissionLoader loader = caller.context().loader();
        Class<?> type = loader.loadClass(loader.entry());
        Method main = main(type);
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0
                ? new Object[0]
                : new Object[] {task.arguments().toArray(new String[0])};
        caller.charged(() -> Class.forName(type.getName(), true, loader));
        caller.report(new Reply.NextCall());
        caller.charged(() -> {
            try {
                return main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instance(type), arguments);
            } catch (InvocationTargetException e) {
                tellHandler(requireNonNullElse(e.getCause(), e));
                throw e;
            }
        });
    }

    /** Since Java 25, {@code main} may take no arguments and needn't be static. The judge has checked the JDK. */
    private static Method main(Class<?> type) throws NoSuchMethodException {
        Method main = inherited(type, String[].class);
        main = main != null ? main : inherited(type);
        if (main == null) {
            throw new NoSuchMethodException("main");
        }
        return main;
    }

    private static @Nullable Method inherited(Class<?> type, Class<?>... parameters) {
        try {
            return type.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException notHere) {
            return type.getSuperclass() == null ? null : inherited(type.getSuperclass(), parameters);
        }
    }

    /** A program's own handler hears of what ends {@code main}, and may still exit with 0. */
    private static void tellHandler(Throwable thrown) {
        Thread thread = Thread.currentThread();
        Thread.UncaughtExceptionHandler own = thread.getUncaughtExceptionHandler();
        Thread.UncaughtExceptionHandler handler =
                own instanceof ThreadGroup ? Thread.getDefaultUncaughtExceptionHandler() : own;
        if (handler != null) {
            handler.uncaughtException(thread, thrown);
        }
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
