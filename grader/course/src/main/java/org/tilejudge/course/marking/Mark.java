package org.tilejudge.course.marking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Verdict;

/**
 * What one part earned. Of hidden tests it holds only names, verdicts and shares.
 *
 * @param points {@code null} while they are pending
 * @param verdict {@code null} if nothing was judged
 */
public record Mark(
        Part part, @Nullable Points points, @Nullable Verdict verdict, String message, List<Test> tests) {
    /** One of the tests that count, and its share from 0 to 1. */
    public record Test(String name, Verdict verdict, double share) {}

    static Mark unjudged(Part part, @Nullable Points points, String message) {
        return new Mark(part, points, null, message, List.of());
    }

    Mark zero(Verdict other, String reason) {
        return new Mark(part, Points.ZERO, other, reason, tests);
    }

    Mark ruled(GradeOverride ruling) {
        return new Mark(part, ruling.points(), verdict, "set by the instructor: " + ruling.reason(), tests);
    }
}
