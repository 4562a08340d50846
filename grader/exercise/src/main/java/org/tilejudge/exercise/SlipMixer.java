package org.tilejudge.exercise;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.targeted.TargetedTests;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.puzzle.SlipBoards;
import org.tilejudge.support.Digests;

/**
 * Puts boards that show known slips into the tests of a {@link TestMaker}. Their number stays, and none gets heavier
 * than the heaviest was. As there, a seed must give the same tests in every release.
 */
record SlipMixer(Problem problem, TestMaker.Range range) {
    private static final int MOST_BOARDS = 8;
    private static final int MOST_IN_A_TEST = 2;

    /** A test of many boards, with those that it is to get. */
    private record Mix(TestCase test, List<Puzzle> drawn, List<Puzzle> added) {
        Mix with(Puzzle puzzle) {
            return new Mix(
                    test,
                    drawn,
                    Stream.concat(added.stream(), Stream.of(puzzle)).toList());
        }

        /** The second board is there only to have a distance of the other parity, so it goes if it isn't needed. */
        List<Puzzle> puzzles() {
            List<Puzzle> without =
                    Stream.concat(Stream.of(drawn.get(0)), added.stream()).toList();
            List<Puzzle> with = Stream.concat(drawn.stream(), added.stream()).toList();
            return added.isEmpty() || parities(without) < parities(with) ? with : without;
        }

        /** Returns how many boards a breadth-first search may meet. */
        int work() {
            return puzzles().stream()
                    .flatMap(puzzle ->
                            Distances.to(puzzle.goal()).layerSizes().stream().limit(distance(puzzle) + 1L))
                    .mapToInt(Integer::intValue)
                    .sum();
        }

        private static long parities(List<Puzzle> puzzles) {
            return puzzles.stream()
                    .map(puzzle -> distance(puzzle) % 2)
                    .distinct()
                    .count();
        }
    }

    List<TestCase> intoPublic(List<TestCase> tests) {
        return mixed(tests, SlipBoards.to(goal()).shown(range.nearest(), range.farthest()));
    }

    List<TestCase> intoHidden(List<TestCase> tests, String seed) {
        long number = Digests.seed("targeted\n" + seed);
        return mixed(tests, SlipBoards.to(goal()).hidden(range.nearest(), range.farthest(), number));
    }

    /** A test with an unreachable board is left alone: without a parity check it is the heaviest of all. */
    private List<TestCase> mixed(List<TestCase> tests, List<Board> boards) {
        if (boards.isEmpty()) {
            return tests;
        }
        List<Puzzle> slips = boards.stream()
                .limit(MOST_BOARDS)
                .map(start -> new Puzzle(start, goal()))
                .toList();
        List<TestCase> solvable = tests.stream()
                .filter(test ->
                        puzzles(test).stream().allMatch(puzzle -> Parity.reachable(puzzle.start(), puzzle.goal())))
                .toList();
        Map<String, List<Puzzle>> changed = problem.puzzles().boards() == Problem.Boards.MANY
                ? intoTheLightest(solvable, slips)
                : inPlaceOfTheMiddle(solvable, slips);
        return tests.stream()
                .map(test -> Optional.ofNullable(changed.get(test.name()))
                        .map(puzzles -> TestCase.of(
                                TargetedTests.name(test), problem.format().writeInput(puzzles)))
                        .orElse(test))
                .toList();
    }

    private Map<String, List<Puzzle>> intoTheLightest(List<TestCase> tests, List<Puzzle> slips) {
        List<Mix> mixes = new ArrayList<>(tests.stream()
                .map(test -> new Mix(test, puzzles(test), List.of()))
                .toList());
        int heaviest = mixes.stream().mapToInt(Mix::work).max().orElse(0);
        for (Puzzle slip : slips) {
            mixes.stream()
                    .filter(mix -> mix.added().size() < MOST_IN_A_TEST
                            && mix.with(slip).work() <= heaviest)
                    .min(comparingInt(Mix::work))
                    .ifPresent(mix -> mixes.set(mixes.indexOf(mix), mix.with(slip)));
        }
        return mixes.stream()
                .filter(mix -> !mix.added().isEmpty())
                .collect(toMap(mix -> mix.test().name(), Mix::puzzles));
    }

    /** Half of the tests stay random, and so does the farthest. */
    private static Map<String, List<Puzzle>> inPlaceOfTheMiddle(List<TestCase> tests, List<Puzzle> slips) {
        List<Puzzle> rising = slips.stream()
                .limit(tests.size() / 2)
                .sorted(comparingInt(SlipMixer::distance))
                .toList();
        int first = (tests.size() - rising.size()) / 2;
        return IntStream.range(0, rising.size())
                .boxed()
                .collect(toMap(index -> tests.get(first + index).name(), index -> List.of(rising.get(index))));
    }

    private List<Puzzle> puzzles(TestCase test) {
        return problem.format().readInput(test.input());
    }

    private Board goal() {
        return problem.format().goal();
    }

    private static int distance(Puzzle puzzle) {
        return ShortestPaths.distance(puzzle).orElseThrow();
    }
}
