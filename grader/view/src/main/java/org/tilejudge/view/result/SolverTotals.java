package org.tilejudge.view.result;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;

/**
 * A submission's or a reference's figures over a job's tests.
 *
 * @param moves over the tests that the judged submission passed; {@code null} if there are none, or this one failed any
 * @param run {@code null} where the moves come from the record
 */
public record SolverTotals(
        String name, @Nullable Integer moves, @Nullable Result run) {

    /** Returns the references that were run, and then those of which all tests have a record. */
    public static List<SolverTotals> ofReferences(Job job, Result result, Map<String, Result> runs) {
        List<SolverTotals> totals = new ArrayList<>();
        runs.forEach((name, run) -> totals.add(ofRun(name, run, result)));
        for (String name : recorded(job)) {
            if (!runs.containsKey(name)) {
                totals.add(new SolverTotals(
                        name,
                        sum(
                                result,
                                test -> job.problem()
                                        .tests()
                                        .get(test)
                                        .referenceMoves()
                                        .get(name)),
                        null));
            }
        }
        return totals;
    }

    /** Returns the references of which all a job's tests have a record. */
    static List<String> recorded(Job job) {
        List<TestCase> tests = job.problem().tests();
        return tests.get(0).referenceMoves().keySet().stream()
                .filter(name ->
                        tests.stream().allMatch(test -> test.referenceMoves().containsKey(name)))
                .toList();
    }

    static SolverTotals ofRun(String name, Result run, Result judged) {
        return new SolverTotals(name, sum(judged, test -> length(run, test, TestResult.Lengths::moves)), run);
    }

    static @Nullable Integer optimalMoves(Result judged) {
        return sum(judged, test -> length(judged, test, TestResult.Lengths::optimal));
    }

    /** Returns the time of all tests together. */
    Optional<Duration> cpu() {
        return tests().map(TestResult::cpu).reduce(Duration::plus);
    }

    /** Returns the memory of the test that took the most. */
    Optional<Size> memory() {
        return tests().map(TestResult::memory).max(Comparator.comparingLong(Size::bytes));
    }

    private Stream<TestResult> tests() {
        return run == null ? Stream.empty() : run.tests().stream();
    }

    private interface MovesByTest {
        @Nullable
        Integer at(int test);
    }

    private static @Nullable Integer length(Result run, int test, ToIntFunction<TestResult.Lengths> which) {
        TestResult.Lengths lengths =
                test < run.tests().size() ? run.tests().get(test).lengths() : null;
        return lengths == null ? null : which.applyAsInt(lengths);
    }

    private static @Nullable Integer sum(Result judged, MovesByTest moves) {
        Integer sum = null;
        for (int test = 0; test < judged.tests().size(); test++) {
            if (judged.tests().get(test).verdict().passed()) {
                Integer more = moves.at(test);
                if (more == null) {
                    return null;
                }
                sum = requireNonNullElse(sum, 0) + more;
            }
        }
        return sum;
    }
}
