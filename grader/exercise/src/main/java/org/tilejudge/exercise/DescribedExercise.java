package org.tilejudge.exercise;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.run.DescribedProblem;
import org.tilejudge.message.Message;

/** Fits an exercise to one submission's run description, so that its tests are those that the submission will get. */
public final class DescribedExercise {
    private DescribedExercise() {}

    /**
     * Returns the exercise with the description in place of {@code auto}. If the submission doesn't build, or the judge
     * fails, it stays as it is, and judging it says why.
     *
     * @throws InputException if no description is found
     */
    public static Exercise.Judged of(Exercise.Judged exercise, Submission submission, Function<Job, Result> judge) {
        RunMode mode = exercise.scored().run();
        if (!(mode instanceof RunMode.Auto auto)) {
            return mode instanceof RunDescription run ? fitted(exercise, run, List.of()) : exercise;
        }
        Result found = judge.apply(finding(exercise, auto).job(submission, SubmissionRules.NONE));
        return found.run() == null ? exercise : fitted(exercise, found.run(), Reasons.onTheRun(found));
    }

    /** Has none of the exercise's tests, so that its result holds for any seed. */
    private static Exercise.Judged finding(Exercise.Judged exercise, RunMode.Auto auto) {
        Problem problem = exercise.scored();
        Format format = problem.format();
        Board goal = requireNonNullElse(auto.goal(), format.goal());
        TestCase near = TestCase.of(
                "near",
                format.writeInput(List.of(new Puzzle(goal.move(goal.moves().get(0)), goal))));
        Limits limits = problem.limits();
        return exercise.on(problem.withTests(List.of(near))
                        .withLimits(
                                new Limits(limits.time(), limits.memory(), limits.output(), limits.threads(), null)))
                .with(new Scoring.Correctness());
    }

    private static Exercise.Judged fitted(Exercise.Judged exercise, RunDescription run, List<Message> remarks) {
        return exercise.withEach(problem -> {
            Problem fitted = DescribedProblem.of(problem, run)
                    .withRemarks(Stream.concat(problem.remarks().stream(), remarks.stream())
                            .toList());
            return exercise.scoring() instanceof Scoring.Match match ? match.recordedIn(fitted) : fitted;
        });
    }
}
