package org.tilejudge.hints;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.search.SurveyBoards;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.puzzle.SlipBoards;

/** Our probes for a problem, in stages from the cheapest on. They are the same for every submission. */
final class ProbeStages {
    /** Up to here boards are found by a search, so larger boards have them too. */
    static final int NEAR = 10;

    /** A board that takes a move comes first, since the first run shows how slow a submission is. */
    private static final List<Integer> NEAR_DISTANCES = List.of(1, 0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9, NEAR);

    private static final int MIDDLE = 22;
    private static final int FAR = 25;

    private static final long SEED = 1879;

    private final Problem problem;
    private final ProblemScope scope;
    private final Board goal;
    private final BoardGenerator boards;

    ProbeStages(Problem problem, ProblemScope scope) {
        this.problem = problem;
        this.scope = scope;
        this.goal = scope.goal();
        this.boards = new BoardGenerator(goal, SEED);
    }

    /** Each stage brings in one new thing, so that the first to fail says much about the cause. */
    List<Supplier<List<Probe>>> inOrder(BooleanSupplier isRightSoFar) {
        List<Supplier<List<Probe>>> stages = new ArrayList<>();
        stages.add(this::near);
        if (scope.hasOtherGoals()) {
            stages.add(this::toNearbyGoals);
            stages.add(this::toAnOddGoal);
        }
        if (problem.puzzles().boards() == Problem.Boards.MANY) {
            stages.add(() -> isRightSoFar.getAsBoolean() ? pairs() : List.of());
        }
        if (scope.hasTable()) {
            stages.add(this::acrossEdges);
            stages.add(this::showingSlips);
            stages.add(() -> between(NEAR + 1, MIDDLE, 2));

            stages.add(() -> between(FAR, FAR, 1));
            stages.add(() -> farthestBoards(2));
            stages.add(this::unreachable);
        }
        return stages;
    }

    /** Returns the first stage. */
    List<Probe> near() {
        return near(goal, NEAR_DISTANCES);
    }

    /** Returns boards on which a search shows its kind. */
    List<Probe> survey() {
        return scope.hasTable()
                ? SurveyBoards.of(goal, scope.farthest()).stream()
                        .map(Probe::of)
                        .toList()
                : near(goal, List.of(NEAR - 1, NEAR, NEAR));
    }

    /** Returns boards at each of these distances that the problem has. It needs a table. */
    List<Probe> between(int nearest, int farthest, int each) {
        return IntStream.rangeClosed(nearest, Math.min(farthest, farthest()))
                .boxed()
                .flatMap(distance -> boards.sample(distance, each).stream())
                .map(start -> Probe.of(new Puzzle(start, goal)))
                .toList();
    }

    /** Returns boards at the greatest distance that the problem has. It needs a table. */
    List<Probe> farthestBoards(int count) {
        return between(farthest(), farthest(), count);
    }

    /** Returns boards that a blank which wraps round an edge would solve in fewer moves. It needs a table. */
    List<Probe> acrossEdges() {
        return EdgeRule.WRONG.stream()
                .flatMap(edges -> edges.around(goal, 6).entrySet().stream()
                        .filter(near -> Distances.to(goal).from(near.getKey()).orElse(0)
                                > near.getValue().size())
                        .map(near -> Probe.of(new Puzzle(near.getKey(), goal)))
                        .filter(probe -> probe.distance() <= scope.farthest())
                        .sorted(comparingInt(Probe::distance))
                        .limit(BugDetector.ENOUGH))
                .sorted(comparingInt(Probe::distance))
                .toList();
    }

    private List<Probe> showingSlips() {
        return SlipBoards.few(goal).stream()
                .map(start -> Probe.of(new Puzzle(start, goal)))
                .filter(probe -> probe.distance() <= scope.farthest())
                .toList();
    }

    private int farthest() {
        return Math.min(scope.farthest(), ShortestPaths.farthest(goal));
    }

    private List<Probe> near(Board target, List<Integer> distances) {
        List<Probe> pool = new ArrayList<>();
        EdgeRule.WALLS
                .around(target, Math.min(scope.farthest(), Collections.max(distances)))
                .forEach((start, path) -> pool.add(new Probe(new Puzzle(start, target), path, null)));
        Collections.shuffle(pool, new Random(SEED));
        List<Probe> chosen = new ArrayList<>();
        for (int distance : distances) {
            pool.stream()
                    .filter(probe -> probe.distance() == distance && !chosen.contains(probe))
                    .findFirst()
                    .ifPresent(chosen::add);
        }
        return chosen;
    }

    /** These goals are near the usual one, so that a search for the wrong goal ends soon too. */
    private List<Probe> toNearbyGoals() {
        return near(goal, List.of(1, 2, 5)).stream()
                .flatMap(other -> near(other.puzzle().start(), List.of(1, 3, 6)).stream())
                .toList();
    }

    private List<Probe> toAnOddGoal() {
        return near(boards.unreachable(), List.of(1, 2, 3, 4));
    }

    /** Every board here has been tried alone by an earlier stage. */
    private List<Probe> pairs() {
        List<Probe> near = near(goal, NEAR_DISTANCES);
        Probe one = near.get(near.size() / 2);
        Probe other = near.get(near.size() - 1);
        List<Probe> pairs = new ArrayList<>(List.of(one.after(one), other.after(one), one.after(other)));
        if (scope.hasOtherGoals()) {
            toNearbyGoals().stream()
                    .filter(probe -> probe.distance() > 1)
                    .forEach(probe -> pairs.add(probe.after(one)));
        }
        return pairs;
    }

    /** The plainest such board, which is the goal with two tiles swapped, and any other. */
    List<Probe> unreachable() {
        if (!scope.hasUnreachable()) {
            return List.of();
        }
        int[] tiles = goal.tiles();
        int[] cells = IntStream.range(0, tiles.length)
                .filter(cell -> cell != goal.blank())
                .toArray();
        int last = cells[cells.length - 1];
        int previous = cells[cells.length - 2];
        tiles[last] = tiles[previous];
        tiles[previous] = goal.tiles()[last];
        return Stream.of(Board.of(goal.rows(), goal.columns(), tiles), boards.unreachable())
                .map(start -> Probe.of(new Puzzle(start, goal)))
                .toList();
    }
}
