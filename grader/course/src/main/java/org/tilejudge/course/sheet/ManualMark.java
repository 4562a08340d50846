package org.tilejudge.course.sheet;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.Rubric;

/**
 * What a person gave for a part.
 *
 * @param points {@code null} if they wrote only a comment
 * @param rubric every item of the part's, if it was marked by those
 */
public record ManualMark(@Nullable Points points, String comment, List<Line> rubric) {
    /** Nothing has been given. */
    public static final ManualMark NONE = new ManualMark(null, "");

    /** An item of the rubric, and whether this work has it. */
    public record Line(Rubric.Item item, boolean ticked) {}

    /** Takes a mark that goes by no rubric. */
    public ManualMark(@Nullable Points points, String comment) {
        this(points, comment, List.of());
    }

    /** Returns these points, or else the other's, with both comments. */
    public ManualMark over(ManualMark other) {
        ManualMark counting = points != null ? this : other;
        return new ManualMark(
                counting.points,
                Stream.of(other.comment, comment)
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(joining("\n")),
                counting.rubric);
    }

    /** Returns what the ticked items add up to. The marker may have given more, or less. */
    public Points ticked() {
        return Points.sum(rubric.stream().filter(Line::ticked).map(line -> line.item.points()));
    }
}
