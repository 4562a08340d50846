package org.tilejudge.practice.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Cause;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Hint;
import org.tilejudge.hints.Survey;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * Why a drill was failed, as far as further calls show.
 *
 * @param remarks the causes that only a drill can have, each a title and then lines of evidence and advice
 * @param diagnosis the causes that {@code judge} would name
 */
public record FailureCauses(List<Message> remarks, Diagnosis diagnosis) {

    /** Nothing was found. */
    public static final FailureCauses NONE = new FailureCauses(List.of(), Diagnosis.NONE);

    /** A method returns its answer, so these would blame our own driver. */
    private static final Set<Cause> OF_PRINTING = Set.of(Cause.PROMPTS, Cause.DISTANCE_FOR_MOVES, Cause.ONE_BOARD_ONLY);

    /** Smaller searches are too short to show a pattern. */
    private static final int LEAST_LIMIT = 8;

    /** Looks for them, which may take several time limits. */
    public static FailureCauses of(Drill drill, Submission submission, CheckFailure failure, Judge judge) {
        TestCall call = failure.call();
        if (call == null || !Diagnoser.explains(failure.verdict())) {
            return NONE;
        }
        Optional<Message> slip = failure.isCostly() || failure.remarks().contains(CheckFailure.LEFT_OVER)
                ? Optional.empty()
                : new ArgumentSlips(
                                new DrillCheck(judge, drill, submission),
                                drill.cases().light())
                        .behind(call);
        if (slip.isPresent() || drill.algorithm().isEmpty()) {
            return new FailureCauses(slip.stream().toList(), Diagnosis.NONE);
        }
        FailureCauses probed = forTheDrill(
                new Diagnoser(judge::judge)
                        .probe(job(drill, submission, call, failure), List.of())
                        .hints(),
                drill,
                failure);
        return probed.equals(NONE) && failure.isCostly() ? otherAlgorithm(drill, submission, judge) : probed;
    }

    /** A drill that asks for a depth-first search must not be told to take a queue, or to keep all boards. */
    private static FailureCauses forTheDrill(List<Hint> hints, Drill drill, CheckFailure failure) {
        Algorithm asked = drill.algorithm().orElseThrow();
        boolean isDepthFirst =
                Set.of(Algorithm.DFS, Algorithm.IDDFS, Algorithm.IDASTAR).contains(asked);
        List<Message> remarks = new ArrayList<>();
        List<Hint> kept = new ArrayList<>();
        for (Hint hint : hints) {
            if (hint.cause() == Cause.DEPTH_FIRST
                    && isDepthFirst
                    && (asked == Algorithm.DFS || failure.verdict() != Verdict.WA)) {
                remarks.add(Message.of("practice.slip.no-limit", withItsLine(hint)));
            } else if (!OF_PRINTING.contains(hint.cause()) && !(hint.cause() == Cause.NO_VISITED_SET && isDepthFirst)) {
                kept.add(hint);
            }
        }
        return new FailureCauses(remarks, new Diagnosis(null, kept, List.of(), null));
    }

    private static Message withItsLine(Hint hint) {
        Hint.Place place = hint.place();
        return place == null
                ? hint.evidence()
                : Message.join(
                        Message.Separator.LINES, List.of(hint.evidence(), Message.verbatim("  " + place.located())));
    }

    private static FailureCauses otherAlgorithm(Drill drill, Submission submission, Judge judge) {
        Survey survey = DrillSearch.survey(drill, submission, judge);
        Algorithm asked = drill.algorithm().orElseThrow();
        return survey.algorithm() == Algorithm.UNKNOWN || survey.algorithm() == asked
                ? NONE
                : new FailureCauses(
                        List.of(Message.of(
                                "practice.slip.algorithm",
                                survey.algorithm().title(),
                                survey.evidence(),
                                asked.title())),
                        Diagnosis.NONE);
    }

    /** Probes keep to what the drill's tests ask on boards of the failing call's shape. A 4x4 board has no table. */
    private static Job job(Drill drill, Submission submission, TestCall call, CheckFailure failure) {
        Puzzle failed = call.puzzle().orElseThrow();
        boolean isSmall = ShortestPaths.hasTable(failed.goal());
        Shape shape = isSmall ? Shape.of(failed.goal()) : new Shape(3, 3);
        int limit = Math.max(LEAST_LIMIT, call.limit().orElse(0));
        List<Puzzle> puzzles = Stream.concat(drill.cases().light().stream(), Stream.of(call))
                .map(each -> each.puzzle().orElseThrow())
                .filter(puzzle -> Shape.of(puzzle.goal()).equals(shape))
                .filter(puzzle ->
                        call.limit().isEmpty() || ShortestPaths.distance(puzzle).orElse(Integer.MAX_VALUE) <= limit)
                .distinct()
                .toList();
        Job job = PuzzleJobs.of(drill, submission, puzzles, limit);
        if (!failure.remarks().contains(CheckFailure.LEFT_OVER)) {
            return job;
        }
        Question.Puzzles asked = job.problem().puzzles();
        return Job.of(
                        submission,
                        job.problem()
                                .withQuestion(
                                        new Question.Puzzles(asked.format(), Problem.Boards.MANY, asked.wants(), null)))
                .withEntry(SolutionDriver.CLASS);
    }
}
