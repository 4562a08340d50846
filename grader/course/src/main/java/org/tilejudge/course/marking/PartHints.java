package org.tilejudge.course.marking;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.MatchedResults;
import org.tilejudge.exercise.Scoring;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Survey;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;

/** Probes and watches one part's solver. No hidden test is passed on, so none can show in a hint. */
final class PartHints {

    /** How far the probes of a part without public tests go. */
    private static final int NEAR_MOVES = 10;

    private final Feedback.@Nullable Run open;
    private final Diagnoser diagnoser;
    private final Job job;
    private @Nullable Survey survey;

    /** Takes a part that is about puzzles, and its public run if it had one. */
    PartHints(
            Exercise.Judged exercise,
            Submission submission,
            SubmissionRules rules,
            Feedback.@Nullable Run open,
            Function<Job, Result> judge) {
        Problem problem = open != null
                ? open.problem()
                : exercise.scored().withTests(List.of(nearTest(exercise.scored().format())));
        this.open = open;
        this.diagnoser = new Diagnoser(judge, new MatchedResults(exercise).reference());
        this.job = exercise.on(problem).with(new Scoring.Optimality()).job(submission, rules);
    }

    /** Takes the verdict of the tests that count. */
    Diagnosis diagnose(Verdict verdict) {
        boolean fallsShort = Diagnoser.explains(verdict) || (open != null && open.callsForHints());
        Diagnosis failures =
                fallsShort ? diagnoser.probe(job, open != null ? open.result().tests() : List.of()) : Diagnosis.NONE;
        return diagnoser.mayLearnFromASurvey(job, verdict) ? failures.and(survey()) : failures;
    }

    /** Returns what shows that the search is of another kind than the one that is asked for. */
    Optional<Message> mismatch(Algorithm asked) {
        Algorithm seen = algorithm();
        return seen == asked || seen == Algorithm.UNKNOWN
                ? Optional.empty()
                : Optional.of(
                        Message.of("course.mark.other-algorithm", asked.title(), seen.title(), survey().evidence()));
    }

    Algorithm algorithm() {
        return survey().algorithm();
    }

    boolean solvesNearBoards() {
        return diagnoser.solvesNearBoards(job);
    }

    private Survey survey() {
        if (survey == null) {
            survey = diagnoser.survey(job);
        }
        return survey;
    }

    private static TestCase nearTest(Format format) {
        Board goal = format.goal();
        Board start = ShortestPaths.sample(goal, Math.min(NEAR_MOVES, ShortestPaths.farthest(goal)), 1, 1)
                .get(0);
        return TestCase.of("near", format.writeInput(List.of(new Puzzle(start, goal))));
    }
}
