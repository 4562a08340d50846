package org.tilejudge.practice.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.Signature;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.support.BundledFiles;

/** Puts a search drill in the form that hints and the lab take: a problem about boards. */
final class PuzzleJobs {

    private PuzzleJobs() {}

    /**
     * Returns a job with a test for each puzzle. They must be of one shape.
     *
     * @param limit what a depth-limited search is given on each
     */
    static Job of(Drill drill, Submission submission, List<Puzzle> puzzles, int limit) {
        Signature signature = drill.signatures().get(0);
        Shape shape = Shape.of(puzzles.get(0).goal());
        Format format = signature == Signature.DISTANCE
                ? new Format(Layout.START_AND_GOAL, Notation.LENGTH, "-1", shape.goal())
                : new Format(Layout.START_AND_GOAL, Notation.MOVES, "null", shape.goal());
        String driver = new String(BundledFiles.read("org/tilejudge/practice/check/PuzzleDriver.java.txt"), UTF_8)
                .replace("$WIDTH", Integer.toString(shape.columns()))
                .replace("$LIMIT", Integer.toString(limit))
                .replace("$CALL", signature.invocation());
        Problem.Wants wants = signature == Signature.SEARCH ? Problem.Wants.ANY : Problem.Wants.SHORTEST;
        Problem problem = Problem.of(
                drill.id(),
                drill.id(),
                new Question.Puzzles(format, Problem.Boards.ONE, wants, null),
                Limits.DEFAULT,
                puzzles.stream()
                        .map(puzzle -> TestCase.of("call", format.writeInput(List.of(puzzle))))
                        .toList());
        return Job.of(submission, problem.withDriver(driver)).withEntry(SolutionDriver.CLASS);
    }
}
