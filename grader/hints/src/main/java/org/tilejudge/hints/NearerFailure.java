package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Answer;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;

/** Looks for a failure that is nearer to the goal than any so far. */
final class NearerFailure {

    /** Their answers fit into what a result keeps of an output. */
    private static final int BOARDS_A_TEST = 60;

    /** The first is small, to show how slow the submission is. */
    private static final List<Integer> TESTS_A_JOB = List.of(4, 25, 25, 25);

    /** On 3x3 that is every board up to 13 moves. */
    private static final int WHOLE_LAYERS_UP_TO = 1200;

    private static final int OF_A_LARGER_LAYER = 150;
    private static final int OF_A_LAYER_ONE_BY_ONE = 3;
    private static final int MOST_SUSPECTS = 3;

    private final Probing probing;
    private final ProbeResult nearest;
    private final Board goal;

    private NearerFailure(Probing probing, ProbeResult nearest) {
        this.probing = probing;
        this.nearest = nearest;
        this.goal = nearest.puzzle().goal();
    }

    /** Adds what it finds to the probing. */
    static void find(Probing probing) {
        ProbeResult nearest = probing.failures().get(0);
        if (nearest.probe().isReachable()
                && nearest.probe().before() == null
                && nearest.distance() > 1
                && probing.scope.hasTable()
                && !probing.failsMostly()) {
            NearerFailure search = new NearerFailure(probing, nearest);
            Problem problem = probing.job.problem();
            if (nearest.hitLimit()) {
                search.bisect();
            } else if (problem.puzzles().boards() == Problem.Boards.MANY && problem.run() == null) {
                search.sweep();
            } else {
                probing.run(search.candidates(OF_A_LAYER_ONE_BY_ONE, OF_A_LAYER_ONE_BY_ONE));
            }
        }
    }

    /** Time and memory grow with the distance, and each try may cost a time limit. */
    private void bisect() {
        int fails = nearest.distance();
        int passes = probing.results().stream()
                .mapToInt(ProbeResult::distance)
                .filter(distance -> distance < nearest.distance())
                .max()
                .orElse(0);
        while (fails - passes > 1 && probing.prober.hasBudget()) {
            int middle = (passes + fails) / 2;
            if (probing.runBeyondBudget(onTheWay(middle))) {
                fails = middle;
            } else {
                passes = middle;
            }
        }
    }

    /** Runs many boards to a test, and then tries alone the first that looks wrong. */
    private void sweep() {
        Deque<Probe> waiting = new ArrayDeque<>(candidates(WHOLE_LAYERS_UP_TO, OF_A_LARGER_LAYER));
        Duration half = probing.job.problem().limits().time().dividedBy(2);
        for (int count : TESTS_A_JOB) {
            List<List<Probe>> tests = Stream.generate(() -> Stream.generate(waiting::poll)
                            .limit(BOARDS_A_TEST)
                            .filter(Objects::nonNull)
                            .toList())
                    .limit(count)
                    .filter(boards -> !boards.isEmpty())
                    .toList();
            List<TestResult> results = tests.isEmpty()
                    ? List.of()
                    : probing.prober.runTogether(tests.stream()
                            .map(boards -> Probe.asTest(boards, format()))
                            .toList());
            boolean found = IntStream.range(0, results.size())
                    .boxed()
                    .flatMap(index -> suspect(tests.get(index), results.get(index)).stream())
                    .limit(MOST_SUSPECTS)
                    .anyMatch(probing::runBeyondBudget);
            if (found
                    || results.isEmpty()
                    || results.stream().anyMatch(test -> test.verdict() == Verdict.TLE)
                    || results.stream()
                                    .map(TestResult::cpu)
                                    .reduce(Duration.ZERO, Duration::plus)
                                    .compareTo(half)
                            > 0) {
                return;
            }
        }
    }

    private Optional<Probe> suspect(List<Probe> boards, TestResult test) {
        if (test.verdict() != Verdict.PC) {
            return Optional.ofNullable(test.mistake())
                    .filter(mistake ->
                            test.verdict() != Verdict.TLE && mistake.board() >= 1 && mistake.board() <= boards.size())
                    .map(mistake -> boards.get(mistake.board() - 1));
        }
        List<String> lines =
                test.answers().lines().filter(line -> !line.isBlank()).toList();
        return IntStream.range(0, Math.min(lines.size(), boards.size()))
                .filter(index -> isLong(lines.get(index), boards.get(index)))
                .mapToObj(boards::get)
                .findFirst();
    }

    private boolean isLong(String line, Probe probe) {
        try {
            return format().readAnswer(line) instanceof Answer.Moves path
                    && path.moves().size() > probing.standard.allowed(probe);
        } catch (IllegalArgumentException cutOff) {
            return true;
        }
    }

    /** Returns nearer boards, the nearest first. Those on the failing board's own way may well fail too. */
    private List<Probe> candidates(int wholeUpTo, int otherwise) {
        BoardGenerator boards = new BoardGenerator(goal, nearest.distance());
        List<Integer> sizes = Distances.to(goal).layerSizes();
        return IntStream.range(1, nearest.distance())
                .boxed()
                .flatMap(distance -> Stream.concat(
                        Stream.of(onTheWay(distance)),
                        boards.sample(distance, sizes.get(distance) <= wholeUpTo ? wholeUpTo : otherwise).stream()
                                .map(start -> Probe.of(new Puzzle(start, goal)))))
                .distinct()
                .toList();
    }

    private Probe onTheWay(int distance) {
        List<Move> moves = requireNonNull(nearest.probe().shortest()).subList(0, nearest.distance() - distance);
        return Probe.of(new Puzzle(Replay.of(nearest.puzzle(), moves).reached(), goal));
    }

    private Format format() {
        return probing.job.problem().format();
    }
}
