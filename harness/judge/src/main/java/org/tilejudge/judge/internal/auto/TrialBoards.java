package org.tilejudge.judge.internal.auto;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.LruMap;

/** The boards on which calls are tried. They follow from the goal alone, and so owe nothing to any test. */
final class TrialBoards {
    /** It is even, since a parity test that counts the blank refuses most boards at odd distances. */
    private static final int FIRST_DISTANCE = 4;

    private static final List<Integer> FURTHER_DISTANCES = List.of(5, 6, 7, 8, 9, 10, 11);
    private static final int CANDIDATES = 60;
    private static final long SEED = 1880;
    private static final Map<Board, List<Puzzle>> KNOWN = Collections.synchronizedMap(new LruMap<>(32));

    private TrialBoards() {}

    /** Returns the board on which every guess is tried. */
    static Puzzle first(Board goal) {
        return all(goal).get(0);
    }

    /** Returns those that confirm a guess. */
    static List<Puzzle> further(Board goal) {
        return all(goal).stream().skip(1).toList();
    }

    static Puzzle unsolvable(Board goal) {
        return new Puzzle(new BoardGenerator(goal, SEED).unreachable(), goal);
    }

    /** Returns near boards for two other goals, one of each parity. */
    static List<Puzzle> forOtherGoals(Board goal) {
        BoardGenerator boards = new BoardGenerator(goal, ~SEED);
        return List.of(first(boards.reachable()), first(boards.unreachable()));
    }

    private static List<Puzzle> all(Board goal) {
        return KNOWN.computeIfAbsent(
                goal,
                same -> Stream.concat(Stream.of(FIRST_DISTANCE), FURTHER_DISTANCES.stream())
                        .map(distance -> misleading(goal, Math.min(distance, ShortestPaths.farthest(goal))))
                        .toList());
    }

    /**
     * Takes the end of a random walk that looks nearest to the goal. There no estimate passes for the number of moves,
     * and no list of the boards that A* expands passes for a path.
     */
    private static Puzzle misleading(Board goal, int distance) {
        Heuristic manhattan = LoadedReferences.heuristic("manhattan");
        Random random = new Random(SEED + distance);
        return Stream.generate(() -> walk(goal, distance, random))
                .limit(CANDIDATES)
                .min(comparingInt((Puzzle puzzle) ->
                                -ShortestPaths.distance(puzzle).orElseThrow())
                        .thenComparingInt(puzzle -> manhattan.estimate(puzzle.start(), goal)))
                .orElseThrow();
    }

    private static Puzzle walk(Board goal, int length, Random random) {
        Board board = goal;
        Move back = null;
        for (int step = 0; step < length; step++) {
            List<Move> moves = new ArrayList<>(board.moves());
            moves.remove(back);
            Move move = moves.get(random.nextInt(moves.size()));
            board = board.move(move);
            back = move.opposite();
        }
        return new Puzzle(board, goal);
    }
}
