package org.tilejudge.judge.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.targeted.TargetedTests;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.puzzle.SlipBoards;

/**
 * Replaces the boards of a problem that show slips by those that show them for another goal. Any board at the same
 * distance would show nothing.
 */
final class SlipReplacements {
    private final Map<Puzzle, Puzzle> replacements = new HashMap<>();

    /** The new boards stay within the problem's distances, and the hidden ones follow from those that they replace. */
    SlipReplacements(Problem problem, Board goal) {
        List<Puzzle> chosen = puzzles(problem, problem.tests().stream().filter(TargetedTests::isOne))
                .filter(puzzle -> !puzzle.goal().equals(goal)
                        && SlipBoards.to(puzzle.goal()).has(puzzle.start()))
                .distinct()
                .toList();
        if (chosen.isEmpty()) {
            return;
        }
        IntSummaryStatistics distances = puzzles(problem, problem.tests().stream())
                .flatMapToInt(puzzle -> ShortestPaths.distance(puzzle).stream())
                .summaryStatistics();
        long seed = problem.format().writeInput(chosen).hashCode();
        SlipBoards boards = SlipBoards.to(goal);
        Deque<Board> shown = new ArrayDeque<>(boards.shown(distances.getMin(), distances.getMax()));
        Deque<Board> hidden = new ArrayDeque<>(boards.hidden(distances.getMin(), distances.getMax(), seed));
        for (Puzzle puzzle : chosen) {
            Deque<Board> left = SlipBoards.to(puzzle.goal()).shows(puzzle.start()) ? shown : hidden;
            if (!left.isEmpty()) {
                replacements.put(puzzle, new Puzzle(left.remove(), goal));
            }
        }
    }

    /** Returns what takes the place of one of a test's boards, if it was chosen to show slips. */
    Optional<Puzzle> of(TestCase test, Puzzle puzzle) {
        return Optional.ofNullable(replacements.get(puzzle)).filter(any -> TargetedTests.isOne(test));
    }

    private static Stream<Puzzle> puzzles(Problem problem, Stream<TestCase> tests) {
        return tests.flatMap(test -> problem.format().readInput(test.input()).stream());
    }
}
