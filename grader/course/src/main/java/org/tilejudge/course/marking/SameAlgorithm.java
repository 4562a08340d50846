package org.tilejudge.course.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.SubmissionRules;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Diagnoser;
import org.tilejudge.hints.Survey;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

/**
 * Finds parts that are one algorithm under two names: they expand the same boards in the same order. Where a search
 * isn't seen, the same paths in the same steps show it.
 */
final class SameAlgorithm {
    /** Of the greatest distance: far enough for the search to outweigh its setting up. */
    private static final List<Double> REACHES = List.of(0.45, 0.55, 0.6);

    private static final long MOST_STEPS = 2_000_000_000L;
    private static final double ALIKE = 0.02;
    private static final Map<Format, Problem> PROBES = new ConcurrentHashMap<>();

    private SameAlgorithm() {}

    private record Suspect(Part part, Exercise.Judged exercise, String className) {}

    private record Runs(Function<Job, Result> judge, Map<Job, Survey> surveys, Map<Job, Result> counted) {

        /** Returns what shows that two parts are alike, if they are. */
        Optional<Message> likeness(Job one, Job other) {
            Survey first = surveys.computeIfAbsent(one, new Diagnoser(judge)::survey);
            Survey second = surveys.computeIfAbsent(other, new Diagnoser(judge)::survey);
            if (first.isSeen() || second.isSeen()) {
                return Optional.of(
                                first.algorithm() == Algorithm.BFS
                                        ? Message.of("course.same.breadth-first")
                                        : Message.of("course.same.order"))
                        .filter(any -> first.isTheSameSearchAs(second));
            }
            return Optional.of(Message.of("course.same.steps"))
                    .filter(any -> isAlike(counted.computeIfAbsent(one, judge), counted.computeIfAbsent(other, judge)));
        }
    }

    /** Takes what is known of each part's search already, which mostly settles it. */
    static List<Message> find(
            List<Mark> marks, Function<Part, Algorithm> seen, Submission submission, Function<Job, Result> judge) {
        List<Suspect> suspects = new ArrayList<>();
        for (Mark mark : marks) {
            if (mark.part().exercise() instanceof Exercise.Judged exercise
                    && exercise.className() != null
                    && canBeProbed(exercise.scored())
                    && mark.points() != null
                    && mark.points().hundredths() > 0) {
                suspects.add(new Suspect(mark.part(), exercise, exercise.className()));
            }
        }
        Runs runs = new Runs(judge, new HashMap<>(), new HashMap<>());
        List<Message> found = new ArrayList<>();
        for (int second = 1; second < suspects.size(); second++) {
            Suspect later = suspects.get(second);
            for (Suspect earlier : suspects.subList(0, second)) {
                sharedFormat(earlier, later)
                        .flatMap(format -> likeness(
                                seen.apply(earlier.part),
                                seen.apply(later.part),
                                () -> runs.likeness(
                                        probe(submission, earlier, format), probe(submission, later, format))))
                        .ifPresent(likeness -> found.add(Message.of(
                                "course.mark.same-algorithm", earlier.part.id(), later.part.id(), likeness)));
            }
        }
        return found;
    }

    private static Optional<Message> likeness(Algorithm one, Algorithm other, Supplier<Optional<Message>> byRunning) {
        if (one == Algorithm.BFS && other == Algorithm.BFS) {
            return Optional.of(Message.of("course.same.breadth-first"));
        }
        boolean differ = one != other && one != Algorithm.UNKNOWN && other != Algorithm.UNKNOWN;
        return differ ? Optional.empty() : byRunning.get();
    }

    private static boolean canBeProbed(Problem problem) {
        return problem.run() == null
                && problem.question() instanceof Question.Puzzles puzzles
                && ShortestPaths.hasTable(puzzles.format().goal());
    }

    /** A class may have been written for one goal, so that is the one on which both can be tried. */
    private static Optional<Format> sharedFormat(Suspect one, Suspect other) {
        Format first = one.exercise.scored().format();
        Format second = other.exercise.scored().format();
        if (one.className.equals(other.className)
                || first.layout() != second.layout()
                || !Shape.of(first.goal()).equals(Shape.of(second.goal()))) {
            return Optional.empty();
        }
        return Optional.of(first.goal().equals(Shape.of(first.goal()).goal()) ? second : first);
    }

    private static Job probe(Submission submission, Suspect suspect, Format format) {
        Problem problem = PROBES.computeIfAbsent(format, SameAlgorithm::problem)
                .withDriver(suspect.exercise.scored().driver())
                .providing(suspect.exercise.scored().provided());
        return Exercise.Judged.of(problem, Exercise.Secrecy.PUBLIC)
                .forClass(suspect.className)
                .job(submission, SubmissionRules.NONE);
    }

    private static Problem problem(Format format) {
        Board goal = format.goal();
        BoardGenerator boards = new BoardGenerator(goal, 1);
        List<TestCase> tests = REACHES.stream()
                .map(reach -> TestCase.of(
                        "probe-" + reach,
                        format.writeInput(List.of(new Puzzle(
                                boards.at((int)
                                        Math.round(reach * Distances.to(goal).farthest())),
                                goal)))))
                .toList();
        return Problem.of(
                "probe",
                "",
                new Question.Puzzles(format, Problem.Boards.ONE, Problem.Wants.ANY, null),
                Limits.DEFAULT.withSteps(MOST_STEPS),
                tests);
    }

    private static boolean isAlike(Result one, Result other) {
        if (one.tests().isEmpty() || other.tests().isEmpty()) {
            return false;
        }
        int compared = 0;
        for (int index = 0; index < REACHES.size(); index++) {
            TestResult first = one.tests().get(index);
            TestResult second = other.tests().get(index);
            Long steps = first.effort().steps();
            Long others = second.effort().steps();
            if (first.verdict().passed() && second.verdict().passed() && steps != null && others != null) {
                if (!first.stdout().equals(second.stdout()) || Math.abs(steps - others) > ALIKE * steps) {
                    return false;
                }
                compared++;
            }
        }
        return compared > 1;
    }
}
