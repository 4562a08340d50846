package org.tilejudge.worker.wire;

import java.io.IOException;
import org.tilejudge.message.Message;

/**
 * How a run ended.
 *
 * @param detail the cause, or for a run that was stopped the place where it was; may be empty
 * @param trace a short stack trace, or empty
 */
public record Ending(Kind kind, Message detail, String trace) {

    private static final int MOST_CHARS = 4000;

    /** The run did all it had to. */
    public static final Ending FINISHED = of(Kind.FINISHED);

    /** The detail of a run that was stopped when only its other threads were left. */
    public static final Message AFTER_MAIN = Message.of("worker.after-main");

    /** Cuts the trace, which a submission can make as long as it likes. */
    public Ending {

        trace = trace.substring(0, Math.min(trace.length(), MOST_CHARS));
    }

    /** The ways to end. */
    public enum Kind {
        /** It returned, or exited with status 0; then the detail says so, and where. */
        FINISHED,
        /** It finished although a second thread died; the detail says of what. */
        LOST_A_THREAD,
        /** It threw, exited with another status or returned {@code null}. */
        CRASHED,
        /** It could not load or initialise a class, which an earlier run in this JVM may have caused. */
        UNLINKED,
        /** It returned moves that don't solve the board where only their number is printed; the detail has them. */
        WRONG_MOVES,
        /** It read on after the last typed line; the detail has the place. What it had printed counts. */
        WANTS_INPUT,
        OUT_OF_TIME,
        OUT_OF_STEPS,
        WAITED_TOO_LONG,
        OUT_OF_MEMORY,
        TOO_MUCH_OUTPUT,
        TOO_MANY_THREADS,
        /** It reached a trap. */
        FORBIDDEN,
        /** The worker failed, through no fault of the submission. */
        BROKEN;

        /** Tells whether the worker can go on after this, once the run's threads have ended. */
        public boolean leavesWorkerUsable() {
            return this == FINISHED
                    || this == LOST_A_THREAD
                    || this == CRASHED
                    || this == WRONG_MOVES
                    || this == WANTS_INPUT;
        }
    }

    /** Returns an ending without a detail or a trace. */
    public static Ending of(Kind kind) {
        return of(kind, Message.NONE);
    }

    /** Returns an ending without a trace. */
    public static Ending of(Kind kind, Message detail) {
        return new Ending(kind, detail, "");
    }

    static Ending read(WireReader in) throws IOException {
        return new Ending(in.constant(Kind.values()), in.message(), in.text());
    }

    void write(WireWriter out) {
        out.constant(kind).message(detail).text(trace);
    }
}
