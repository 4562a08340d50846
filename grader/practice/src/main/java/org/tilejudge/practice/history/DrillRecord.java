package org.tilejudge.practice.history;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tilejudge.practice.drill.Drill;

/**
 * A drill and the attempts at it, the oldest first.
 *
 * <p>A pass is <em>clean</em> if it kept to the budget and took no hint. A drill is due the day after any other ending,
 * and 3, 7 or 21 days after the first, second or a later clean pass in a row.
 */
public record DrillRecord(Drill drill, List<DrillAttempt> attempts, ZoneId zone) {

    private static final List<Integer> DAYS_BY_STREAK = List.of(1, 3, 7, 21);

    /** Returns the attempts that were passed or given up. */
    public List<DrillAttempt> finished() {
        return attempts.stream().filter(attempt -> !attempt.isOpen()).toList();
    }

    /** Returns the attempts that were passed. */
    public List<DrillAttempt> passes() {
        return attempts.stream()
                .filter(attempt -> attempt.state() == DrillAttempt.State.PASSED)
                .toList();
    }

    /** Returns the latest attempt. */
    public Optional<DrillAttempt> latest() {
        return attempts.stream().reduce((older, newer) -> newer);
    }

    /** Returns the time of the quickest pass. */
    public Optional<Duration> best() {
        return passes().stream().map(DrillAttempt::earlier).min(Comparator.naturalOrder());
    }

    /** Tells whether an attempt was passed within the budget and without a hint. */
    public boolean isClean(DrillAttempt attempt) {
        return attempt.state() == DrillAttempt.State.PASSED
                && attempt.hints() == 0
                && attempt.earlier().compareTo(drill.budget()) <= 0;
    }

    /** Returns how many of the last endings in a row were clean passes. */
    public int streak() {
        int streak = 0;
        for (DrillAttempt attempt : finished()) {
            streak = isClean(attempt) ? streak + 1 : 0;
        }
        return streak;
    }

    /** Returns the day on which to repeat it, if it was ever finished. */
    public Optional<LocalDate> due() {
        int days = DAYS_BY_STREAK.get(Math.min(streak(), DAYS_BY_STREAK.size() - 1));
        return finished().stream()
                .reduce((older, newer) -> newer)
                .map(last -> LocalDate.ofInstant(last.changed(), zone).plusDays(days));
    }
}
