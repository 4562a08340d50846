package org.tilejudge.course.marking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/**
 * What one part earned. Of hidden tests it holds only names, verdicts and shares.
 *
 * @param points {@code null} while they are pending
 * @param verdict {@code null} if nothing was judged
 */
public record Mark(
        Part part, @Nullable Points points, @Nullable Verdict verdict, Message message, List<Test> tests) {
    /** One of the tests that count, and its share from 0 to 1. */
    public record Test(String name, Verdict verdict, double share) {}

    static Mark unjudged(Part part, @Nullable Points points, Message message) {
        return new Mark(part, points, null, message, List.of());
    }

    Mark zero(Verdict other, Message reason) {
        return new Mark(part, Points.ZERO, other, reason, tests);
    }

    Mark overridden(GradeOverride override) {
        return new Mark(
                part, override.points(), verdict, Message.of("course.mark.overridden", override.reason()), tests);
    }
}
