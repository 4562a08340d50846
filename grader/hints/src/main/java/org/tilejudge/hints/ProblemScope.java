package org.tilejudge.hints;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * What a problem asks, as far as its public tests show. A submission isn't blamed for a board beyond that.
 *
 * @param goal the only goal, or the usual one
 * @param farthest the greatest distance
 */
record ProblemScope(Board goal, boolean hasOtherGoals, boolean hasUnreachable, int farthest) {
    static ProblemScope of(Problem problem) {
        Format format = problem.format();
        Set<Board> goals = new HashSet<>();
        List<OptionalInt> optima = new ArrayList<>();
        for (TestCase test : problem.tests()) {
            List<Puzzle> puzzles = format.readInput(test.input());
            puzzles.forEach(puzzle -> goals.add(puzzle.goal()));
            optima.addAll(Checker.optima(format, puzzles, test));
        }
        return new ProblemScope(
                goals.size() == 1 ? goals.iterator().next() : format.goal(),
                goals.size() > 1,
                optima.contains(OptionalInt.empty()),
                optima.stream().flatMapToInt(OptionalInt::stream).max().orElse(0));
    }

    boolean hasTable() {
        return ShortestPaths.hasTable(goal);
    }
}
