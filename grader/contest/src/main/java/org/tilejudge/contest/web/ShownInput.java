package org.tilejudge.contest.web;

import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.ProblemText;

/**
 * A test as a page shows it.
 *
 * @param boards the first few, to be drawn
 * @param answer a right output
 */
record ShownInput(String input, List<Puzzle> boards, String answer) {

    private static final int MOST_DRAWN = 4;

    static List<ShownInput> of(ContestProblem problem, List<TestCase> tests) {
        return tests.stream().map(test -> of(problem.asJudged(), test)).toList();
    }

    /** Returns an input to start one's own from: a board that is one move from the goal. */
    static String oneBoard(ContestProblem problem) {
        Format format = problem.asJudged().format();
        Board goal = format.goal();
        return format.writeInput(List.of(new Puzzle(goal.move(goal.moves().get(0)), goal)));
    }

    private static ShownInput of(Problem problem, TestCase test) {
        List<Puzzle> boards = problem.question() instanceof Question.Puzzles asked
                ? asked.format().readInput(test.input()).stream()
                        .limit(MOST_DRAWN)
                        .toList()
                : List.of();
        return new ShownInput(test.input(), boards, ProblemText.answer(problem, test));
    }
}
