package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.puzzle.ShortestPaths;

/** Diagnoses a part that has failed. No hidden test is passed on, so none can show in a hint. */
final class PartHints {
    /** How far the probes of a part without public tests go. */
    private static final int NEAR_MOVES = 10;

    private PartHints() {}

    /** Tells whether a part fell short, in its mark or in public, in a way that probes can explain. */
    static boolean isCalledFor(Exercise.Judged exercise, Mark mark, Feedback.@Nullable Run open) {
        return exercise.scored().question() instanceof Question.Puzzles
                && (fallsShort(exercise, requireNonNull(mark.verdict())) || (open != null && open.callsForHints()));
    }

    static boolean fallsShort(Exercise exercise, Verdict verdict) {
        return Diagnoser.explains(verdict) && !(verdict == Verdict.PC && mayBeLong(exercise));
    }

    /** A search that is to match a reference is meant to have long paths. */
    private static boolean mayBeLong(Exercise exercise) {
        return exercise instanceof Exercise.Judged solving && solving.scoring() instanceof Scoring.Match;
    }

    /** Takes the part's public run, if it had one. */
    static Diagnosis diagnose(
            Exercise.Judged exercise,
            Submission submission,
            SubmissionRules rules,
            Feedback.@Nullable Run open,
            Judge judge) {
        Problem problem = open != null
                ? open.problem()
                : exercise.scored().withTests(List.of(nearTest(exercise.scored().format())));
        Question.Puzzles asked = problem.puzzles();
        Problem.Wants wants = mayBeLong(exercise) ? Problem.Wants.ANY : asked.wants();
        Job job = exercise.on(problem.withQuestion(
                        new Question.Puzzles(asked.format(), asked.boards(), wants, asked.mostMoves())))
                .with(new Scoring.Optimality())
                .job(submission, rules);
        return new Diagnoser(judge::judge)
                .probe(job, open != null ? open.result().tests() : List.of());
    }

    private static TestCase nearTest(Format format) {
        Board goal = format.goal();
        Board start = ShortestPaths.sample(goal, Math.min(NEAR_MOVES, ShortestPaths.farthest(goal)), 1, 1)
                .get(0);
        return TestCase.of("near", format.writeInput(List.of(new Puzzle(start, goal))));
    }
}
