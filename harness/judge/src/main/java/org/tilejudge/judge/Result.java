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
 * @param jdk the version of the JDK that compiled and ran it, on which steps depend
 * @param efficiency the weighted mean of the tests', or {@code null} if any has none
 * @param hotspots the few costliest lines, where steps were counted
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
        List<String> notes,
        String jdk,
        @Nullable Double efficiency,
        List<Hotspot> hotspots) {

    /** Copies the lists. */
    public Result {
        structure = List.copyOf(structure);
        tests = List.copyOf(tests);
        notes = List.copyOf(notes);
        hotspots = List.copyOf(hotspots);
    }

    /** Returns the first test that is neither AC nor PC. */
    public Optional<TestResult> firstFailure() {
        return tests.stream().filter(test -> !test.verdict().passed()).findFirst();
    }
}
