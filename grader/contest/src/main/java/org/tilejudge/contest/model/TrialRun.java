package org.tilejudge.contest.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;

/**
 * A run on the examples or on one's own input, which counts for nothing and isn't stored.
 *
 * @param problem the label
 * @param verdict {@code null} until it has been judged
 * @param tests with their right answers, once it has been judged
 */
public record TrialRun(String problem, @Nullable Verdict verdict, SubmissionReport report, List<TestCase> tests) {

    /** Returns one that is yet to be judged. */
    public static TrialRun waiting(String problem) {
        return new TrialRun(problem, null, SubmissionReport.NONE, List.of());
    }
}
