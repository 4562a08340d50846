package org.tilejudge.worker.gate;

import org.tilejudge.message.Message;
import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.stage.Traces;
import org.tilejudge.worker.steps.Fuel;
import org.tilejudge.worker.wire.Ending;

/** Stands in for the ways to end the JVM: they end the run. */
public final class Exits {

    /** Unwinds the thread, so that the worker can be used again. The run is over whether or not it is caught. */
    private static final class Exited extends Error {
        Exited() {
            super(null, null, false, false);
        }
    }

    private Exits() {}

    /** For {@code System.exit}. */
    public static void exit(int status) {
        Stage.current().runShutdownHooks();
        halt(Runtime.getRuntime(), status);
    }

    /** For {@code Runtime.exit}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** For {@code Runtime.halt}. */
    public static void halt(Runtime runtime, int status) {
        Stage stage = Stage.current();
        StackTraceElement[] frames = new Throwable().getStackTrace();
        Fuel.pause();
        Message exit = Traces.withPlace(Message.of("worker.exited", status), frames);
        Fuel.resume();
        if (status != 0) {
            stage.end(Ending.of(Ending.Kind.CRASHED, exit));
        } else {
            stage.end(
                    stage.finish().kind() == Ending.Kind.FINISHED
                            ? Ending.of(Ending.Kind.FINISHED, exit)
                            : stage.finish());
        }
        throw new Exited();
    }

    /** For {@code Runtime.addShutdownHook}. */
    public static void addShutdownHook(Runtime runtime, Thread hook) {
        Stage.current().shutdownHooks().add(hook);
    }

    /** For {@code Runtime.removeShutdownHook}. */
    public static boolean removeShutdownHook(Runtime runtime, Thread hook) {
        return Stage.current().shutdownHooks().remove(hook);
    }
}
