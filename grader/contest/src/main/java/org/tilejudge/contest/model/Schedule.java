package org.tilejudge.contest.model;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/**
 * When a contest runs, and when its board is frozen.
 *
 * @param start {@code null} until an organiser starts it
 * @param freezeLength how long before the end the board freezes by itself, or zero
 * @param freeze the last one that began other than by the plan, or has to outlast a change of the plan
 * @param ending set once the end no longer follows from the length
 * @param cancelledStart the last start that an organiser took back
 */
public record Schedule(
        @Nullable Instant start,
        Duration length,
        Duration freezeLength,
        @Nullable Freeze freeze,
        @Nullable Ending ending,
        @Nullable Instant cancelledStart) {

    /** Where a contest stands. */
    public enum Phase {
        WAITING,
        RUNNING,
        ENDED
    }

    /** When the board was frozen, and when it was thawed since, if it was. */
    public record Freeze(Instant since, @Nullable Instant thawed) {}

    /** When the contest ended, and when its results were declared final, if they were. */
    public record Ending(Instant time, @Nullable Instant finalised) {}

    /** Returns times that no organiser has changed. */
    public static Schedule planned(@Nullable Instant start, Duration length, Duration freezeLength) {
        return new Schedule(start, length, freezeLength, null, null, null);
    }

    /** Returns the first moment that is too late. */
    public Optional<Instant> end() {
        return ending != null
                ? Optional.of(ending.time)
                : Optional.ofNullable(start).map(began -> began.plus(length));
    }

    /** Returns where the contest stands at a moment. */
    public Phase phase(Instant moment) {
        if (start == null || moment.isBefore(start)) {
            return Phase.WAITING;
        }
        return moment.isBefore(end().orElseThrow()) ? Phase.RUNNING : Phase.ENDED;
    }

    /** Tells whether a contestant's submission counts. One from before a start that was taken back doesn't. */
    public boolean counts(StoredSubmission submission) {
        return phase(submission.arrived()) == Phase.RUNNING;
    }

    /** Returns the contest's own clock, which is negative before the start. */
    public Duration elapsed(Instant moment) {
        return start == null ? Duration.ZERO : Duration.between(start, moment);
    }

    /** Returns when the results were declared final. */
    public Optional<Instant> finalised() {
        return Optional.ofNullable(ending).map(Ending::finalised);
    }

    /** Returns when the board freezes by itself, unless the contest ended before that. */
    public Optional<Instant> plannedFreeze() {
        return Optional.ofNullable(start)
                .map(began ->
                        length.compareTo(freezeLength) > 0 ? began.plus(length).minus(freezeLength) : began)
                .filter(due -> due.isBefore(end().orElseThrow()));
    }

    /** Returns the freeze that is in force, or else the last that was thawed. */
    public Optional<Freeze> lastFreeze(Instant now) {
        Optional<Freeze> own = Optional.ofNullable(freeze).filter(last -> phase(last.since) != Phase.WAITING);
        Instant thawed = own.map(Freeze::thawed).orElse(null);
        // Nobody can freeze a frozen board, so one that is still in force came first.
        if (own.isPresent() && thawed == null) {
            return own;
        }
        return plannedFreeze()
                .filter(due -> !due.isAfter(now) && (thawed == null || thawed.isBefore(due)))
                .map(due -> new Freeze(due, null))
                .or(() -> own);
    }

    /** Returns since when the board has been frozen, if it is now. */
    public Optional<Instant> frozenSince(Instant now) {
        return lastFreeze(now).filter(last -> last.thawed == null).map(Freeze::since);
    }

    /** Starts now, also if a later start was planned. */
    public Schedule started(Instant now) {
        require(phase(now) == Phase.WAITING, Message.of("contest.schedule.started"));
        return planned(now, length, freezeLength);
    }

    /** Takes a false start back. The contest then waits for the planned start if that is yet to come. */
    public Schedule cancelled(@Nullable Instant plannedStart, Instant now) {
        requireRunning(now);
        Instant next = plannedStart != null && plannedStart.isAfter(now) ? plannedStart : null;
        // A planned freeze that has begun must not move with the end, should the contest be resumed.
        return new Schedule(next, length, freezeLength, lastFreeze(now).orElse(freeze), null, start);
    }

    /** Goes on from the start that was taken back. */
    public Schedule resumed(Instant now) {
        require(phase(now) == Phase.WAITING && cancelledStart != null, Message.of("contest.schedule.not-cancelled"));
        return new Schedule(cancelledStart, length, freezeLength, freeze, null, null);
    }

    /** Moves the end, either way. */
    public Schedule extended(Duration more, Instant now) {
        requireNotFinal();
        Duration longer = (ending == null ? length : minutesBegun(ending.time)).plus(more);
        require(longer.toMinutes() > 0, Message.of("contest.schedule.too-short"));
        require(!more.isNegative() || elapsed(now).compareTo(longer) <= 0, Message.of("contest.schedule.end-past"));
        return lasting(longer, now);
    }

    /** Lets a contest that has ended run for this long from now, and to the end of a minute. */
    public Schedule reopened(Duration more, Instant now) {
        requireEnded(now);
        require(more.toMinutes() > 0, Message.of("contest.schedule.end-past"));
        return lasting(minutesBegun(now).plus(more), now);
    }

    /** Ends now. */
    public Schedule ended(Instant now) {
        requireRunning(now);
        return with(new Ending(now, null));
    }

    /** Declares the results final. */
    public Schedule finalise(Instant now) {
        requireEnded(now);
        return with(new Ending(end().orElseThrow(), now));
    }

    /** Lets the results be changed again. */
    public Schedule unfinalise() {
        require(finalised().isPresent(), Message.of("contest.schedule.not-final"));
        return with(new Ending(end().orElseThrow(), null));
    }

    /** Freezes the board now. */
    public Schedule freeze(Instant now) {
        requireRunning(now);
        require(frozenSince(now).isEmpty(), Message.of("contest.schedule.frozen"));
        return with(new Freeze(now, null));
    }

    /** Lifts the freeze. While the contest runs, a planned one that came due under it takes its place. */
    public Schedule thaw(Instant now) {
        Instant since = frozenSince(now)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_NOW, Message.of("contest.schedule.not-frozen")));
        return with(plannedFreeze()
                .filter(due -> due.isAfter(since) && !due.isAfter(now) && phase(now) == Phase.RUNNING)
                .map(due -> new Freeze(due, null))
                .orElse(new Freeze(since, now)));
    }

    /**
     * Returns these times in place of others. A freeze that has begun stays, since moving it would give verdicts away.
     * One that was yet to come isn't lost to a thaw that it has been moved ahead of.
     */
    public Schedule replacing(Schedule before, Instant now) {
        Schedule kept = ending == null
                ? this
                : new Schedule(before.start, length, freezeLength, freeze, ending, cancelledStart);
        Predicate<Schedule> isDue =
                times -> times.plannedFreeze().filter(due -> !due.isAfter(now)).isPresent();
        if (kept.equals(before)) {
            return kept;
        }
        return before.frozenSince(now)
                .or(() -> kept.plannedFreeze().filter(due -> isDue.test(kept) && !isDue.test(before)))
                .map(since -> kept.with(new Freeze(since, null)))
                .orElse(kept);
    }

    /** Refuses to go on once the results are final. */
    public void requireNotFinal() {
        require(finalised().isEmpty(), Message.of("contest.schedule.final"));
    }

    private Schedule lasting(Duration other, Instant now) {
        return new Schedule(start, other, freezeLength, freeze, null, cancelledStart).replacing(this, now);
    }

    private Schedule with(Freeze other) {
        return new Schedule(start, length, freezeLength, other, ending, cancelledStart);
    }

    private Schedule with(Ending other) {
        return new Schedule(start, length, freezeLength, freeze, other, cancelledStart);
    }

    private Duration minutesBegun(Instant moment) {
        return Duration.ofMinutes(elapsed(moment).plusMinutes(1).minusMillis(1).toMinutes());
    }

    private void requireRunning(Instant now) {
        require(phase(now) == Phase.RUNNING, Message.of("contest.schedule.not-running"));
    }

    private void requireEnded(Instant now) {
        require(phase(now) == Phase.ENDED, Message.of("contest.schedule.not-ended"));
        requireNotFinal();
    }

    private static void require(boolean holds, Message otherwise) {
        if (!holds) {
            throw new Refusal(Refusal.Kind.NOT_NOW, otherwise);
        }
    }
}
