package org.tilejudge.course.assignment;

import java.time.Duration;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * When work is due, and what lateness costs.
 *
 * @param due its whole minute is in time; {@code null} if lateness comes only as a number of days
 * @param percentPerDay of the points earned, for each day that was begun
 */
public record Deadline(@Nullable LocalDateTime due, double percentPerDay) {
    /** Nothing is late, and lateness is free. */
    public static final Deadline NONE = new Deadline(null, 0);

    /** Refuses a percentage that is none. */
    public Deadline {
        if (percentPerDay < 0 || percentPerDay > 100) {
            throw new InputException(Message.of("support.number.range", 0, 100));
        }
    }

    /** Returns how many days were begun between the due time and this one. */
    public int daysLate(LocalDateTime handedIn) {
        LocalDateTime firstLate =
                due == null ? LocalDateTime.MAX : due.withSecond(0).plusMinutes(1);
        return handedIn.isBefore(firstLate)
                ? 0
                : (int) Duration.between(firstLate, handedIn).toDays() + 1;
    }

    /** Returns this deadline with another due time. */
    public Deadline movedTo(LocalDateTime other) {
        return new Deadline(other, percentPerDay);
    }

    /** Tells whether lateness costs anything. */
    public boolean costs() {
        return percentPerDay > 0;
    }

    /** Returns what this many days cost of these points. */
    public Points penalty(Points earned, int daysLate) {
        return earned.times(Math.min(1, daysLate * percentPerDay / 100));
    }
}
