package org.tilejudge.practice.check;

import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;

/**
 * How a file did on a drill's tests.
 *
 * @param passed the calls that were right before the first that failed
 * @param search {@code null} unless a search drill was passed
 */
public record CheckResult(
        int passed,
        int calls,
        @Nullable CheckFailure failure,
        @Nullable DrillSearch search) {

    /** Returns AC, or the failure's verdict. */
    public Verdict verdict() {
        return failure == null ? Verdict.AC : failure.verdict();
    }
}
