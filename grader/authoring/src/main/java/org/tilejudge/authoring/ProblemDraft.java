package org.tilejudge.authoring;

import java.util.Locale;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.exercise.TestMaker;
import org.tilejudge.formats.Format;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * The choices that a new problem is made from.
 *
 * @param model the problem whose way of writing boards and answers is taken
 * @param distances such as {@code 5-20}, or {@code null} for all
 */
public record ProblemDraft(
        String title,
        Problem model,
        @Nullable Board goal,
        @Nullable String distances,
        int count,
        String seed,
        Limits limits) {
    private static final int MOST_TESTS = 200;

    /** Refuses a count that is out of range. */
    public ProblemDraft {
        if (count < 1 || count > MOST_TESTS) {
            throw new InputException(Message.of("authoring.test-count", MOST_TESTS));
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
        files.put("statement.md", StatementWriter.of(title, problem.puzzles(), Locale.ROOT));
        files.put("statement.zh-CN.md", StatementWriter.of(title, problem.puzzles(), Locale.SIMPLIFIED_CHINESE));
        return files;
    }
}
