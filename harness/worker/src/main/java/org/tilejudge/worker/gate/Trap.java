package org.tilejudge.worker.gate;

import org.tilejudge.message.Message;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.context.StackTraces;
import org.tilejudge.worker.wire.Ending;

/** What the guard puts before a forbidden instruction. */
public final class Trap {

    private Trap() {}

    /** Ends the run as a sandbox violation, with the advice that has this key. None of these methods returns. */
    public static void forbid(String member, String adviceKey) {
        abort(Message.verbatim(member), Message.of(adviceKey));
    }

    /** Ends a run that calls a native method of its own. */
    public static void nativeMethod(String member) {
        abort(Message.of("worker.forbidden.native", member), Message.of("worker.forbidden.native.advice"));
    }

    /** Ends a run that makes an object whose interface leads to a forbidden method. */
    public static void throughInterface(String member) {
        abort(Message.of("worker.forbidden.interface", member), Message.of("worker.forbidden.interface.advice"));
    }

    /** Ends a run that reaches a bootstrap method which javac never uses. */
    public static void bootstrapMethod(String member) {
        abort(Message.of("worker.forbidden.bootstrap", member), Message.of("worker.forbidden.handle.advice"));
    }

    /** Ends a run that loads a handle on a forbidden member. */
    public static void methodHandle(String member) {
        abort(Message.of("worker.forbidden.handle", member), Message.of("worker.forbidden.handle.advice"));
    }

    static void abort(Message forbidden, Message advice) {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        Message detail = Message.of("worker.forbidden", StackTraces.withPlace(forbidden, frames), advice);
        RunContext.current().abort(new Ending(Ending.Kind.FORBIDDEN, detail, StackTraces.shorten(frames)));
    }
}
