package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;

/** Turns limits into a worker's budget, and a run that broke off into a verdict. */
public record RunLimits(Limits limits) {

    /**
     * How near to a limit a result says so. A run goes on this far past its time, to tell a near miss from a far one.
     */
    public static final double MARGIN = 0.2;

    /** Why a run gave no answer. */
    public record Failure(Verdict verdict, Message message) {}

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

    /** Tells whether a run ended by itself, but only after its time. Runs go on for a {@link #MARGIN} beyond that. */
    public boolean endedLate(RunOutcome run) {
        Ending.Kind kind = run.ending().kind();
        return (kind.leavesWorkerUsable() || kind == Ending.Kind.UNLINKED)
                && run.usage().cpu().compareTo(limits.time()) > 0;
    }

    /** Explains an ending that came before the answer did. */
    public Failure failure(Ending ending) {
        Message detail = ending.detail();
        return switch (ending.kind()) {
            case FINISHED, WRONG_MOVES -> new Failure(Verdict.RE, Message.of("sandbox.no-answer", detail));
            case LOST_A_THREAD, CRASHED, UNLINKED -> new Failure(Verdict.RE, detail);
            case WANTS_INPUT ->
                new Failure(
                        Verdict.RE,
                        detail.isEmpty()
                                ? Message.of("sandbox.wants-input")
                                : Message.of("sandbox.wants-input.at", detail));
            case OUT_OF_TIME -> new Failure(Verdict.TLE, outOfTime(detail));
            case OUT_OF_STEPS -> new Failure(Verdict.TLE, Message.of("sandbox.steps", budget().steps()));
            case WAITED_TOO_LONG -> new Failure(Verdict.TLE, waitedTooLong(detail));
            case OUT_OF_MEMORY ->
                new Failure(Verdict.MLE, detail.isEmpty() ? Message.of("sandbox.memory", limits.memory()) : detail);
            case TOO_MUCH_OUTPUT ->
                new Failure(Verdict.OLE, detail.isEmpty() ? Message.of("sandbox.output", limits.output()) : detail);
            case TOO_MANY_THREADS -> new Failure(Verdict.SV, Message.of("sandbox.threads", limits.threads()));
            case FORBIDDEN -> new Failure(Verdict.SV, detail);
            case BROKEN -> new Failure(Verdict.JE, detail);
        };
    }

    private Message outOfTime(Message place) {
        Message passed = Message.of("sandbox.time", Texts.seconds(limits.time()));
        if (place.isEmpty()) {
            return passed;
        }
        return passed.and(
                place.equals(Ending.AFTER_MAIN)
                        ? Message.of("sandbox.time.after-main").and(place)
                        : Message.of("sandbox.time.at", place));
    }

    private Message waitedTooLong(Message place) {
        String most = Texts.seconds(mostWaiting());
        if (place.isEmpty()) {
            return Message.of("sandbox.waiting", most);
        }
        return place.equals(Ending.AFTER_MAIN)
                ? Message.of("sandbox.waiting.after-main", most).and(place)
                : Message.of("sandbox.waiting.at", most, place);
    }

    private Duration mostWaiting() {
        return limits.time().multipliedBy(2).plusSeconds(1);
    }
}
