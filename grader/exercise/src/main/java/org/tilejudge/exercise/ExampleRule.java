package org.tilejudge.exercise;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalDouble;
import org.tilejudge.judge.TestResult;

/** What a part's public tests do to its mark, where it has hidden ones. */
public enum ExampleRule {
    /** Nothing. They are only shown. */
    SHOWN,
    /**
     * They count for the verdict, and can lower the points. They can't raise them, or printing their known answers
     * would earn some.
     */
    COUNTED;

    /** The key in an assignment. */
    public static final String KEY = "examples";

    /** Returns what a submission earns from 0 to 1, or nothing if that could not be found out. */
    public OptionalDouble score(Exercise.Judged exercise, List<TestResult> examples, List<TestResult> scored) {
        OptionalDouble hidden = exercise.score(scored);
        if (this == SHOWN || examples.isEmpty() || hidden.isEmpty()) {
            return hidden;
        }
        OptionalDouble shown = exercise.on(requireNonNull(exercise.examples())).score(examples);
        if (shown.isEmpty()) {
            return shown;
        }
        double ofExamples = weight(examples) / (weight(examples) + weight(scored));
        double shortfall = Math.max(0, hidden.getAsDouble() - shown.getAsDouble());
        return OptionalDouble.of(hidden.getAsDouble() - ofExamples * shortfall);
    }

    private static double weight(List<TestResult> tests) {
        return tests.stream().mapToDouble(TestResult::weight).sum();
    }
}
