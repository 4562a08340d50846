package org.tilejudge.authoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.puzzle.ShortestPaths;

/** The lengths of the references' paths, which a problem keeps on record so that reports need not run them. */
final class ReferenceMoves {
    private ReferenceMoves() {}

    /** Returns the problem with the moves of the references that suit its boards. */
    static Problem recorded(Problem problem) {
        Format format = problem.format();
        Board goal = format.goal();
        List<String> names = !ShortestPaths.hasTable(goal)
                ? List.of("beam")
                : goal.rows() == 3 && goal.columns() == 3 ? List.of("bfs", "iddfs+", "paper") : List.of("bfs");
        return problem.withTests(problem.tests().stream()
                .map(test -> {
                    Map<String, Integer> moves = new LinkedHashMap<>();
                    names.forEach(
                            name -> moves.put(name, LoadedReferences.moves(name, format.readInput(test.input()))));
                    return new TestCase(test.name(), test.input(), test.answer(), test.weight(), moves);
                })
                .toList());
    }
}
