package org.tilejudge.worker.gate;

import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.context.StackTraces;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.wire.Ending;

/** Replaces the methods that end the JVM with ones that end only the run. */
public final class Exits {

    private Exits() {}

    /** For {@code System.exit}. */
    public static void exit(int status) {
        RunContext.current().runShutdownHooks();
        halt(Runtime.getRuntime(), status);
    }

    /** For {@code Runtime.exit}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** For {@code Runtime.halt}. */
    public static void halt(Runtime runtime, int status) {
        RunContext context = RunContext.current();
        StackTraceElement[] frames = new Throwable().getStackTrace();
        StepCounter.pause();
        Message exit = StackTraces.withPlace(Message.of("worker.exited", status), frames);
        StepCounter.resume();
        if (status != 0) {
            throw context.unwind(Ending.of(Ending.Kind.CRASHED, exit));
        }
        throw context.unwind(
                context.finish().kind() == Ending.Kind.FINISHED
                        ? Ending.of(Ending.Kind.FINISHED, exit)
                        : context.finish());
    }

    /** For {@code Runtime.addShutdownHook}. */
    public static void addShutdownHook(Runtime runtime, Thread hook) {
        RunContext.current().shutdownHooks().add(hook);
    }

    /** For {@code Runtime.removeShutdownHook}. */
    public static boolean removeShutdownHook(Runtime runtime, Thread hook) {
        return RunContext.current().shutdownHooks().remove(hook);
    }
}
