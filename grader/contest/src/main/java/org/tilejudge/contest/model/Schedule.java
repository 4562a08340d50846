package org.tilejudge.contest.model;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/**
 * When a contest runs, and when its board is frozen.
 *
 * @param start {@code null} until an organiser starts it
 * @param freezeLength how long before the end the board freezes by itself, or zero
 * @param frozen when an organiser last froze the board, if ever
 * @param thawed when an organiser thawed it since, if they did
 */
public record Schedule(
        @Nullable Instant start,
        Duration length,
        Duration freezeLength,
        @Nullable Instant frozen,
        @Nullable Instant thawed) {

    /** Where a contest stands. */
    public enum Phase {
        WAITING,
        RUNNING,
        ENDED
    }

    /** Returns the first moment that is too late. */
    public Optional<Instant> end() {
        return Optional.ofNullable(start).map(began -> began.plus(length));
    }

    /** Returns where the contest stands at a moment. */
    public Phase phase(Instant moment) {
        if (start == null || moment.isBefore(start)) {
            return Phase.WAITING;
        }
        return moment.isBefore(start.plus(length)) ? Phase.RUNNING : Phase.ENDED;
    }

    /** Returns the contest's own clock, which is negative before the start. */
    public Duration elapsed(Instant moment) {
        return start == null ? Duration.ZERO : Duration.between(start, moment);
    }

    /** Returns since when the board has been frozen, if it is now. */
    public Optional<Instant> frozenSince(Instant now) {
        // Nobody can freeze a frozen board, so if this holds it came first.
        if (frozen != null && thawed == null) {
            return Optional.of(frozen);
        }
        return end().filter(any -> !freezeLength.isZero())
                .map(end -> end.minus(freezeLength))
                .filter(due -> !due.isAfter(now) && (thawed == null || thawed.isBefore(due)));
    }

    /** Starts now, also if a later start was planned. */
    public Schedule started(Instant now) {
        require(phase(now) == Phase.WAITING, Message.of("contest.schedule.started"));
        return new Schedule(now, length, freezeLength, frozen, thawed);
    }

    /** Moves the end, either way. The planned freeze moves along unless it has come, which would give verdicts away. */
    public Schedule extended(Duration more, Instant now) {
        Duration longer = length.plus(more);
        require(
                longer.compareTo(freezeLength) >= 0 && longer.toMinutes() > 0,
                Message.of("contest.schedule.too-short"));
        require(!more.isNegative() || elapsed(now).compareTo(longer) <= 0, Message.of("contest.schedule.end-past"));
        return frozenSince(now)
                .map(since -> new Schedule(start, longer, freezeLength, since, null))
                .orElseGet(() -> new Schedule(start, longer, freezeLength, frozen, thawed));
    }

    /** Freezes the board now. */
    public Schedule freeze(Instant now) {
        require(phase(now) == Phase.RUNNING, Message.of("contest.schedule.not-running"));
        require(frozenSince(now).isEmpty(), Message.of("contest.schedule.frozen"));
        return new Schedule(start, length, freezeLength, now, null);
    }

    /** Shows all verdicts again. */
    public Schedule thaw(Instant now) {
        Instant since = frozenSince(now)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_NOW, Message.of("contest.schedule.not-frozen")));
        return new Schedule(start, length, freezeLength, since, now);
    }

    private static void require(boolean holds, Message otherwise) {
        if (!holds) {
            throw new Refusal(Refusal.Kind.NOT_NOW, otherwise);
        }
    }
}
