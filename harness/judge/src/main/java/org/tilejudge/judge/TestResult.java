package org.tilejudge.judge;

import java.time.Duration;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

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
 * @param weight its share of the job's score, against the other tests' weights
 * @param explanation the message, for a reader of either language
 * @param answers the start of its answers as the problem writes them; without a run description, stdout
 * @param search {@code null} unless the job was for observation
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
        Effort effort,
        double weight,
        Message explanation,
        String answers,
        @Nullable Search search) {

    /** Takes a test of weight 1, whose message is the same in every language. */
    public TestResult(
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
        this(
                name,
                verdict,
                score,
                cpu,
                memory,
                message,
                lengths,
                mistake,
                trace,
                stdout,
                stderr,
                effort,
                1,
                Message.verbatim(message),
                stdout,
                null);
    }

    /** Returns the mean of a figure over some tests, by their weights. Every score that we give is such a mean. */
    public static double weightedMean(List<TestResult> tests, ToDoubleFunction<TestResult> figure) {
        double earned = 0;
        double possible = 0;
        for (TestResult test : tests) {
            earned += test.weight * figure.applyAsDouble(test);
            possible += test.weight;
        }
        return earned / possible;
    }

    /** Moves, summed over a test's reachable boards. */
    public record Lengths(int moves, int optimal) {}

    /** Returns this result with its steps, and with a remark on them unless that is empty. */
    public TestResult with(Effort counted, String remark) {
        return with(counted, Message.verbatim(remark));
    }

    /** Returns this result with its steps, and with a remark on them unless that is empty. */
    public TestResult with(Effort counted, Message remark) {
        Message all = explanation.and(remark);
        return new TestResult(
                name,
                verdict,
                score,
                cpu,
                memory,
                all.english(),
                lengths,
                mistake,
                trace,
                stdout,
                stderr,
                counted,
                weight,
                all,
                answers,
                search);
    }

    /** Returns this result with what was seen of its search. */
    public TestResult with(Search seen) {
        return new TestResult(
                name,
                verdict,
                score,
                cpu,
                memory,
                message,
                lengths,
                mistake,
                trace,
                stdout,
                stderr,
                effort,
                weight,
                explanation,
                answers,
                seen);
    }
}
