package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Locale;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;

/** Turns limits into a worker's budget, and a run that broke off into a verdict. */
public record RunLimits(Limits limits) {

    /**
     * How near to a limit a result says so. A run goes on this far past its time, to tell a near miss from a far one.
     */
    public static final double MARGIN = 0.2;

    private static final int MOST_DETAIL_CHARS = 1000;

    /** Why a run gave no answer. */
    public record Stoppage(Verdict verdict, String message) {}

    /** Returns where the worker should end a run. */
    public Budget budget() {
        Duration cpu = Duration.ofNanos((long) (limits.time().toNanos() * (1 + MARGIN)));
        return new Budget(
                cpu,
                mostWaiting(),
                limits.memory().bytes(),
                limits.output().bytes(),
                limits.threads(),
                requireNonNullElse(limits.steps(), Budget.ANY_STEPS));
    }

    /** Explains an ending that came before the answer did. */
    public Stoppage stoppage(Ending ending) {
        String detail = Texts.clip(ending.detail(), MOST_DETAIL_CHARS);
        return switch (ending.kind()) {
            case FINISHED, WRONG_MOVES -> new Stoppage(Verdict.RE, "it " + detail + " before it had answered");
            case LOST_A_THREAD, CRASHED, UNLINKED -> new Stoppage(Verdict.RE, detail);
            case OUT_OF_TIME ->
                new Stoppage(
                        Verdict.TLE,
                        "it ran past the time limit of " + Texts.seconds(limits.time())
                                + (detail.isEmpty() ? "" : "; it was stopped" + detail));
            case OUT_OF_STEPS ->
                new Stoppage(
                        Verdict.TLE, String.format(Locale.ROOT, "it ran past the step limit of %,d", limits.steps()));
            case WAITED_TOO_LONG ->
                new Stoppage(Verdict.TLE, "it slept or was blocked for over " + Texts.seconds(mostWaiting()) + detail);
            case OUT_OF_MEMORY ->
                new Stoppage(
                        Verdict.MLE,
                        detail.isEmpty()
                                ? "it kept more than the memory limit of " + limits.memory() + " alive"
                                : detail);
            case TOO_MUCH_OUTPUT ->
                new Stoppage(
                        Verdict.OLE,
                        detail.isEmpty() ? "it printed more than the output limit of " + limits.output() : detail);
            case TOO_MANY_THREADS ->
                new Stoppage(
                        Verdict.SV,
                        "it had more than the limit of " + Texts.count(limits.threads(), "thread")
                                + " alive at once; use a pool of fixed size");
            case FORBIDDEN -> new Stoppage(Verdict.SV, detail);
            case BROKEN -> new Stoppage(Verdict.JE, detail);
        };
    }

    private Duration mostWaiting() {
        return limits.time().multipliedBy(2).plusSeconds(1);
    }
}
