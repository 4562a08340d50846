package org.tilejudge.course.grading;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.OwnSources;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.judge.Submission;

/**
 * A student's feedback, and the work that it is on.
 *
 * @param attempt the one that counts, or {@code null} if there is none
 * @param submission {@code null} also if that can't be read
 */
public record GradedWork(
        Feedback feedback,
        @Nullable Attempt attempt,
        @Nullable Submission submission) {
    /** Returns the student's own sources by their paths. */
    public Map<String, String> sources() {
        return submission == null ? Map.of() : OwnSources.of(submission);
    }
}
