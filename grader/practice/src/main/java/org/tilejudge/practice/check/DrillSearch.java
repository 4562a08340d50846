package org.tilejudge.practice.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Survey;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.BundledFiles;

/**
 * What was seen of the search in a drill that has been passed. None of it changes the verdict.
 *
 * @param remark what shows the algorithm, and whether it is the drill's
 */
public record DrillSearch(Algorithm algorithm, Message remark, Diagnosis diagnosis) {

    private static final Board GOAL = new Shape(3, 3).goal();

    /** The distance up to which the search is watched, which is also the limit for a depth-limited one. */
    private static final int FARTHEST = 18;

    /** Watches a submission. A drill that is no search has nothing to watch. */
    static Optional<DrillSearch> of(Drill drill, Submission submission, Judge judge) {
        return drill.algorithm().map(asked -> {
            Survey survey = new Diagnoser(judge::judge).survey(job(drill, submission));
            Algorithm seen = survey.algorithm();
            Message remark = seen == Algorithm.UNKNOWN
                    ? Message.of("practice.search.unknown", survey.evidence())
                    : seen == asked
                            ? Message.of("practice.search.same", seen.title(), survey.evidence())
                            : Message.of("practice.search.other", seen.title(), survey.evidence(), asked.title());
            return new DrillSearch(seen, remark, Diagnosis.NONE.and(survey));
        });
    }

    private static Job job(Drill drill, Submission submission) {
        Format format = new Format(Layout.START_AND_GOAL, Notation.LENGTH, "-1", GOAL);
        Puzzle farthest = new Puzzle(new BoardGenerator(GOAL, 1).at(FARTHEST), GOAL);
        String driver = new String(BundledFiles.read("org/tilejudge/practice/check/PuzzleDriver.java.txt"), UTF_8)
                .replace("$LIMIT", Integer.toString(FARTHEST))
                .replace("$CALL", drill.signatures().get(0).invocation());
        Problem problem = Problem.of(
                drill.id(),
                drill.id(),
                new Question.Puzzles(format, Problem.Boards.ONE, Problem.Wants.SHORTEST, null),
                Limits.DEFAULT,
                List.of(TestCase.of("farthest", format.writeInput(List.of(farthest)))));
        return Job.of(submission, problem.withDriver(driver)).withEntry(SolutionDriver.CLASS);
    }
}
