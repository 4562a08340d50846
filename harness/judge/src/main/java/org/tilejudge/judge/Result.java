package org.tilejudge.judge;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a job earned.
 *
 * @param score from 0 to 1
 * @param message the cause of a verdict other than AC and PC, or empty
 * @param entry the class that was run, or {@code null} if it didn't come to that
 * @param notes what a reader should know that changed no verdict
 */
public record Result(
        Verdict verdict,
        double score,
        Isolation isolation,
        String message,
        @Nullable String entry,
        List<Finding> structure,
        List<TestResult> tests,
        List<String> notes) {

    /** Copies the lists. */
    public Result {
        structure = List.copyOf(structure);
        tests = List.copyOf(tests);
        notes = List.copyOf(notes);
    }

    /** Returns the first test that is neither AC nor PC. */
    public Optional<TestResult> firstFailure() {
        return tests.stream().filter(test -> !test.verdict().passed()).findFirst();
    }
}
