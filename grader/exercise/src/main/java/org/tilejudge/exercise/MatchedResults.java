package org.tilejudge.exercise;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/**
 * Gives results the verdicts of a part with {@code match}. The judge holds a path against a shortest one, but there a
 * path as long as the reference's is right.
 */
public record MatchedResults(Exercise.Judged exercise) {

    /** Returns the reference that is to be matched, if there is one. */
    public @Nullable String reference() {
        return exercise.scoring() instanceof Scoring.Match match ? match.reference() : null;
    }

    /** Returns a result of the exercise's scored tests as the exercise scores it. */
    public Result of(Result result) {
        if (reference() == null || result.tests().isEmpty()) {
            return result;
        }
        List<TestResult> tests = result.tests().stream().map(this::of).toList();
        boolean brokeARule = result.verdict() == Verdict.TV;
        return new Result(
                brokeARule
                        ? result.verdict()
                        : Verdict.overall(
                                tests.stream().map(TestResult::verdict).toList()),
                brokeARule ? result.score() : TestResult.weightedMean(tests, TestResult::score),
                result.isolation(),
                result.message(),
                result.entry(),
                result.structure(),
                tests,
                result.notes(),
                result.jdk(),
                result.efficiency(),
                result.hotspots(),
                result.explanation(),
                result.remarks(),
                result.run());
    }

    /** Returns one of the scored tests as the exercise scores it. */
    public TestResult of(TestResult test) {
        if (!(exercise.scoring() instanceof Scoring.Match match) || test.verdict() != Verdict.PC) {
            return test;
        }
        double share = exercise.share(test).orElseThrow();
        int moves = requireNonNull(test.lengths()).moves();
        Message explanation = share == 1
                ? Message.NONE
                : Message.of("exercise.longer-than", moves, match.reference(), Math.round(share * moves));
        return new TestResult(
                test.name(),
                share == 1 ? Verdict.AC : Verdict.PC,
                share,
                test.cpu(),
                test.memory(),
                explanation.english(),
                test.lengths(),
                test.mistake(),
                test.trace(),
                test.stdout(),
                test.stderr(),
                test.effort(),
                test.weight(),
                explanation,
                test.answers(),
                test.search());
    }
}
