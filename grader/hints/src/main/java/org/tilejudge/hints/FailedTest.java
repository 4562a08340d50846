package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;

/**
 * A public test that lost points.
 *
 * @param suspects the board on which it failed, or else its first few, the nearest first
 */
record FailedTest(TestResult result, int boards, List<Probe> suspects) {

    private static final int MOST_SUSPECTS = 10;

    /** Takes what became of a problem's tests, or nothing if they weren't run. */
    static List<FailedTest> among(List<TestResult> results, Problem problem) {
        List<FailedTest> failed = new ArrayList<>();
        for (int index = 0; index < results.size(); index++) {
            TestResult result = results.get(index);
            boolean isShortEnough =
                    result.verdict() == Verdict.PC && problem.puzzles().wants() == Problem.Wants.ANY;
            if (Diagnoser.explains(result.verdict()) && !isShortEnough) {
                List<Puzzle> puzzles =
                        problem.format().readInput(problem.tests().get(index).input());
                Optional<Puzzle> known = Optional.ofNullable(result.mistake()).map(Mistake::puzzle);
                failed.add(new FailedTest(
                        result,
                        puzzles.size(),
                        known.map(List::of).orElse(puzzles).stream()
                                .limit(MOST_SUSPECTS)
                                .map(Probe::of)
                                .sorted(comparingInt(Probe::distance))
                                .toList()));
            }
        }
        return failed;
    }

    double pointsLost() {
        return result.weight() * (1 - result.score());
    }
}
