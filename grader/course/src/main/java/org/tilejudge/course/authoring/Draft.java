package org.tilejudge.course.authoring;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.course.assignment.TestMaker;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.internal.check.Checker;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.puzzle.Shape;

/**
 * The choices that a new problem is made from.
 *
 * @param model the problem whose way of writing boards and answers is taken
 * @param distances such as {@code 5-20}, or {@code null} for all
 */
public record Draft(
        String title,
        Problem model,
        @Nullable Board goal,
        @Nullable String distances,
        int count,
        String seed,
        Limits limits) {
    private static final int MOST_TESTS = 200;

    /** Refuses a count that is out of range. */
    public Draft {
        if (count < 1 || count > MOST_TESTS) {
            throw new BadInputException("a problem is made with 1 to " + MOST_TESTS + " tests");
        }
    }

    /** Returns the files of the problem's folder, by their paths there. */
    public SortedMap<String, String> files() {
        Question.Puzzles asked = model.puzzles();
        Format like = asked.format();
        Board target = goal == null ? like.goal() : TestMaker.playable(goal);
        Format format = new Format(like.layout(), like.notation(), like.unreachable(), target);
        Problem blank = Problem.of(
                "draft",
                title,
                new Question.Puzzles(format, asked.boards(), asked.wants(), null),
                limits,
                model.tests());
        TestMaker.Range range =
                distances == null ? TestMaker.Range.usual(target) : TestMaker.Range.parse(distances, target);
        TestMaker maker = new TestMaker(
                blank,
                range,
                goal == null ? TestMaker.Goals.ANY : TestMaker.Goals.FIXED,
                TestMaker.Unreachable.in(model));
        Problem problem = ReferenceMoves.recorded(blank.withTests(maker.make("test", count, seed)));
        SortedMap<String, String> files = ProblemText.files(problem);
        files.put("statement.md", statement(problem.puzzles()));
        return files;
    }

    private String statement(Question.Puzzles asked) {
        Format format = asked.format();
        Board goal = format.goal();
        Board near = goal.move(goal.moves().get(0));
        Board start = near.move(near.moves().stream()
                .filter(move -> !near.move(move).equals(goal))
                .findFirst()
                .orElseThrow());
        String input = format.writeInput(List.of(new Puzzle(start, goal)));
        String output = switch (format.notation()) {
            case COUNT_AND_MOVES ->
                "the number of moves, a space, and the letters `u`, `d`, `l` and `r`" + " for where the **blank** goes";
            case MOVES -> "the letters `u`, `d`, `l` and `r` for where the **blank** goes";
            case LENGTH -> "the number of moves";
        };
        String wanted = switch (asked.wants()) {
            case ANY -> "Any path to the goal is right.";
            case SHORTEST -> "Only the fewest moves are right.";
            case RATIO -> "A board scores the fewest moves possible divided by yours.";
        };
        return """
                # %s

                On a %s board, a move swaps the blank with a tile beside it. Reach %s.

                ## Input

                %s, written as in the example.

                ## Output

                A line for each board: %s.
                Print `%s` if no moves lead to the goal. %s

                ## Example

                ```
                %s```

                ```
                %s```
                """.formatted(
                        title,
                        Shape.of(goal),
                        format.layout() == Layout.START_AND_GOAL
                                ? "the goal that follows each start"
                                : "`" + goal + "`, where `0` is the blank",
                        asked.boards() == Problem.Boards.ONE ? "One board" : "Boards to the end of the input",
                        output,
                        format.unreachable(),
                        wanted,
                        input,
                        Checker.shortestAnswers(format, input));
    }
}
