package org.tilejudge.course.marking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;

/**
 * An override: points that the instructor has set.
 *
 * @param part its id, or {@code null} for the total after all penalties
 * @param submissions the hashes of the student's attempts when it was made
 * @param replaced the points that it took the place of then, or {@code null} if they were pending or aren't known
 */
public record GradeOverride(
        @Nullable String part,
        Points points,
        String reason,
        List<String> submissions,
        @Nullable Points replaced) {}
