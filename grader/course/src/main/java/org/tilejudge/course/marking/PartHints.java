package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.puzzle.ShortestPaths;

/** Diagnoses a part that has failed. The hidden tests stop here: all that goes on is that it failed. */
final class PartHints {
    /** How far the probes of a part without public tests go. */
    private static final int NEAR_MOVES = 10;

    private PartHints() {}

    /** Tells whether a part fell short, in its mark or in public, in a way that probes can explain. */
    static boolean isCalledFor(Exercise.Judged work, Mark mark, Feedback.@Nullable Run open) {
        return work.scored().question() instanceof Question.Puzzles
                && (fallsShort(work, requireNonNull(mark.verdict())) || (open != null && open.callsForHints()));
    }

    static boolean fallsShort(Exercise work, Verdict verdict) {
        return Diagnoser.explains(verdict) && !(verdict == Verdict.PC && mayBeLong(work));
    }

    /** A search that is to match a reference is meant to have long paths. */
    private static boolean mayBeLong(Exercise work) {
        return work instanceof Exercise.Judged solving && solving.scoring() instanceof Scoring.Match;
    }

    /** Takes the job of the part's scored tests, and its public run if it had one. */
    static Diagnosis diagnose(Exercise.Judged work, Job scored, Feedback.@Nullable Run open, Judge judge) {
        Problem problem = open != null
                ? open.problem()
                : work.scored().withTests(List.of(nearTest(work.scored().format())));
        Question.Puzzles asked = problem.puzzles();
        Problem.Wants wants = mayBeLong(work) ? Problem.Wants.ANY : asked.wants();
        Job job = new Job(
                scored.submission(),
                problem.withQuestion(new Question.Puzzles(asked.format(), asked.boards(), wants, asked.mostMoves())),
                scored.structure(),
                scored.tables(),
                scored.entry(),
                null);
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
