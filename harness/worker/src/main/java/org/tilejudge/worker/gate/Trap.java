package org.tilejudge.worker.gate;

import org.tilejudge.worker.stage.Stage;
import org.tilejudge.worker.stage.Traces;
import org.tilejudge.worker.wire.Ending;

/** What the guard puts before a forbidden instruction. */
public final class Trap {

    /** Plain java honours any size, but a stack is memory that the heap's limit doesn't see. */
    private static final long MOST_STACK_BYTES = 256L << 20;

    private Trap() {}

    /** Ends the run as a sandbox violation, and never returns. */
    public static void spring(String member, String advice) {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        String detail = member + Traces.place(frames) + " is not allowed. " + advice;
        Stage.current().abort(new Ending(Ending.Kind.FORBIDDEN, detail, Traces.shorten(frames)));
    }

    /** Returns the stack size that a thread gets when it asks for this one. */
    public static long stackSize(long wanted) {
        return Math.min(wanted, MOST_STACK_BYTES);
    }
}
