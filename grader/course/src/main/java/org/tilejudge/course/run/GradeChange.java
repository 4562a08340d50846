package org.tilejudge.course.run;

import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;

/**
 * A student whose points differ from those that the folder had.
 *
 * @param from {@code null} if they were pending, or the student is new
 * @param to {@code null} if they are pending, or the student is gone
 */
public record GradeChange(
        String id, @Nullable Points from, @Nullable Points to) {

    /** Tells whether points that were settled have fallen, or are settled no more. */
    public boolean isLowered() {
        return from != null && (to == null || to.compareTo(from) < 0);
    }
}
