package org.tilejudge.judge;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What one test earned.
 *
 * @param cpu what the time limit judged
 * @param memory an estimate of the most that was alive
 * @param message the cause of a failure and any limit that was near, or empty
 * @param lengths {@code null} unless it passed
 * @param mistake {@code null} unless it failed on a board that can be named
 * @param trace a short stack trace, or empty
 * @param stdout the start of what it printed there, or of a {@code Solver}'s answers
 * @param stderr the start of what it printed there
 */
public record TestResult(
        String name,
        Verdict verdict,
        double score,
        Duration cpu,
        Size memory,
        String message,
        @Nullable Lengths lengths,
        @Nullable Mistake mistake,
        String trace,
        String stdout,
        String stderr,
        Effort effort) {

    /** Moves, summed over a test's reachable boards. */
    public record Lengths(int moves, int optimal) {}

    /** Returns this result with its steps, and with a remark on them unless that is empty. */
    public TestResult with(Effort counted, String remark) {
        String all = message.isEmpty() || remark.isEmpty() ? message + remark : message + "; " + remark;
        return new TestResult(name, verdict, score, cpu, memory, all, lengths, mistake, trace, stdout, stderr, counted);
    }
}
