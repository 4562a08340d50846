package org.tilejudge.judge.run;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Digests;

/** Fits a problem to a run description. A program with a goal of its own gets boards as far from that goal. */
public final class DescribedProblem {
    private DescribedProblem() {}

    /** Returns the problem as it is put to a program that is described so. Doing that twice changes nothing. */
    public static Problem of(Problem problem, RunDescription run) {
        if (!(problem.question() instanceof Question.Puzzles asked)) {
            return problem.withRun(run);
        }
        Format stated = asked.format();
        Optional<Board> only = onlyGoal(run, stated.goal());
        Board goal = only.orElse(stated.goal());
        Format format = new Format(
                stated.layout(),
                run.output().form() == RunDescription.Form.COUNT ? Notation.LENGTH : stated.notation(),
                stated.unreachable(),
                goal);
        boolean movesTests = only.isPresent() && !goals(problem).equals(Set.of(goal));
        List<TestCase> tests = movesTests
                ? drawnFor(format, problem)
                : problem.tests().stream()
                        .map(test -> new TestCase(
                                test.name(),
                                test.input(),
                                answer(format, test, stated),
                                test.weight(),
                                test.referenceMoves()))
                        .toList();
        return problem.withQuestion(new Question.Puzzles(format, asked.boards(), asked.wants(), asked.mostMoves()))
                .withTests(tests)
                .withRun(run);
    }

    /** Returns the format of a problem whose answers can be replayed, and refuses any other. */
    public static Format boardsOf(Problem problem) {
        if (!(problem.question() instanceof Question.Puzzles asked)) {
            throw new InputException(Message.of("run.auto.needs-puzzles", problem.id()));
        }
        return asked.format();
    }

    private static Set<Board> goals(Problem problem) {
        return problem.tests().stream()
                .flatMap(test -> problem.format().readInput(test.input()).stream())
                .map(Puzzle::goal)
                .collect(toSet());
    }

    /** Returns the goal that all of a problem's tests have, which binds a program, if they have one. */
    public static Optional<Board> sharedGoal(Problem problem) {
        Set<Board> goals = problem.question() instanceof Question.Puzzles ? goals(problem) : Set.of();
        return goals.stream().findAny().filter(any -> goals.size() == 1);
    }

    /**
     * Returns a way to call programs as it applies to a problem, and refuses one that doesn't fit.
     *
     * @param binding the goal that programs must solve for, or {@code null} if they may have their own
     */
    public static RunMode fitting(RunMode mode, Problem problem, @Nullable Board binding) {
        if (mode instanceof RunDescription run && !(problem.question() instanceof Question.Puzzles)) {
            Placeholders.check(run, null);
            return run;
        }
        return fitting(mode, boardsOf(problem).goal(), binding);
    }

    /** Does the same for boards of this goal's shape. */
    public static RunMode fitting(RunMode mode, Board usual, @Nullable Board binding) {
        if (!(mode instanceof RunDescription run)) {
            return new RunMode.Auto(binding);
        }
        Board goal = onlyGoal(run, usual).orElse(usual);
        Placeholders.check(run, new Puzzle(goal, goal));
        return binding == null ? run : solvingFor(binding, run);
    }

    /** Refuses a description whose goal is not the one that is asked for. */
    public static RunDescription solvingFor(Board asked, RunDescription run) {
        if (run.goal() != null && !run.goal().equals(asked)) {
            throw new InputException(Message.of(Reasons.OTHER_GOAL, Layout.compact(run.goal()), Layout.compact(asked)));
        }
        return run;
    }

    /** A program that is never told the goal can have only one. */
    private static Optional<Board> onlyGoal(RunDescription run, Board usual) {
        if (run.goal() != null && !Shape.of(run.goal()).equals(Shape.of(usual))) {
            throw new InputException(Message.of("run.other-shape", Shape.of(run.goal()), Shape.of(usual)));
        }
        return Optional.ofNullable(run.goal())
                .or(() -> Optional.of(usual)
                        .filter(any -> Placeholders.in(run).contains(Placeholders.Role.START)
                                && Collections.disjoint(
                                        Placeholders.in(run),
                                        Set.of(Placeholders.Role.GOAL, Placeholders.Role.INPUT))));
    }

    private static List<TestCase> drawnFor(Format format, Problem problem) {
        SlipReplacements slips = new SlipReplacements(problem, format.goal());
        return problem.tests().stream()
                .map(test -> drawnFor(format, test, problem.format(), slips))
                .toList();
    }

    /** Each new board follows from the one that it replaces, and so from the seed that gave that. */
    private static TestCase drawnFor(Format format, TestCase test, Format stated, SlipReplacements slips) {
        List<Puzzle> puzzles = stated.readInput(test.input());
        List<OptionalInt> distances = Checker.optima(stated, puzzles, test);
        String input = format.writeInput(IntStream.range(0, puzzles.size())
                .mapToObj(index -> slips.of(test, puzzles.get(index))
                        .orElseGet(() -> drawnFor(format.goal(), puzzles.get(index), distances.get(index))))
                .toList());
        return new TestCase(test.name(), input, answer(format, input), test.weight(), Map.of());
    }

    private static Puzzle drawnFor(Board goal, Puzzle stated, OptionalInt distance) {
        if (stated.goal().equals(goal)) {
            return stated;
        }
        long seed = Digests.seed(stated.start() + "\n" + stated.goal());
        Board start = distance.isEmpty()
                ? new BoardGenerator(goal, seed).unreachable()
                : ShortestPaths.sample(goal, Math.min(distance.getAsInt(), ShortestPaths.farthest(goal)), 1, seed)
                        .get(0);
        return new Puzzle(start, goal);
    }

    private static String answer(Format format, String input) {
        return ShortestPaths.hasTable(format.goal()) ? "" : Checker.shortestAnswers(format, input);
    }

    /** The lengths are on file already, and solving a large board again would take long. */
    private static String answer(Format format, TestCase test, Format stated) {
        if (format.notation() == stated.notation() || test.answer().isEmpty()) {
            return format.equals(stated) ? test.answer() : answer(format, test.input());
        }
        return Checker.optima(stated, stated.readInput(test.input()), test).stream()
                .map(length -> (length.isPresent() ? String.valueOf(length.getAsInt()) : format.unreachable()) + "\n")
                .collect(joining());
    }
}
