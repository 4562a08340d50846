package org.tilejudge.course.sheet;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;

/**
 * What a person gave for a part.
 *
 * @param points {@code null} if they wrote only a comment
 */
public record ManualMark(@Nullable Points points, String comment) {

    /** Returns these points, or else the other's, with both comments. */
    public ManualMark over(ManualMark other) {
        return new ManualMark(
                points != null ? points : other.points,
                Stream.of(other.comment, comment)
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(joining("\n")));
    }
}
