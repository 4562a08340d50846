package org.tilejudge.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.kit.NearPaths;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;
import org.tilejudge.support.UserFiles;

/** Shortest paths for all boards that we can judge: from a distance table, and above ten cells by a search. */
public final class ShortestPaths {
    /** About one random 4x4 board in ten is this far, so such boards can still be found. */
    private static final double MOST_DRAWN_PER_CELL = 3.75;

    private static final int DRAWS_PER_BOARD = 4;

    /** Larger boards than the pattern databases take may have this many cells, if they are this near to their goal. */
    private static final int MOST_NEAR_CELLS = 25;

    private static final int MOST_NEAR_MOVES = 36;
    private static final int MOST_WALKS = 1000;

    private static final PatternSearch SEARCH = new PatternSearch(UserFiles.cache());
    private static final Map<Puzzle, Optional<PatternSearch.Found>> RECENT =
            Collections.synchronizedMap(new LruMap<>(4096));
    private static volatile PatternSearch.Building building = PatternSearch.Building.SILENT;

    private ShortestPaths() {}

    /** Sets how this process shows the building of pattern databases, which whoever first needs them sets off. */
    public static void showBuilding(PatternSearch.Building shown) {
        building = shown;
    }

    /** Tells whether distances to this goal are looked up, and so cost nothing. */
    public static boolean hasTable(Board goal) {
        return Shape.of(goal).cells() <= Distances.MOST_CELLS;
    }

    /** Refuses a goal that is too large. */
    public static Board known(Board goal) {
        if (Shape.of(goal).cells() > PatternSearch.MOST_CELLS) {
            throw new InputException(Message.of("puzzle.too-large", PatternSearch.MOST_CELLS, Shape.of(goal)));
        }
        return goal;
    }

    /** Refuses a goal that is too large even for boards that are near it. */
    public static Board knownNearby(Board goal) {
        if (Shape.of(goal).cells() > MOST_NEAR_CELLS) {
            throw new InputException(Message.of("puzzle.too-large", MOST_NEAR_CELLS, Shape.of(goal)));
        }
        return Shape.of(goal).isLine() ? known(goal) : goal;
    }

    /** Returns the fewest moves, or nothing if no moves will do. */
    public static OptionalInt distance(Puzzle puzzle) {
        return hasTable(puzzle.goal())
                ? Distances.to(puzzle.goal()).from(puzzle.start())
                : path(puzzle).stream().mapToInt(List::size).findFirst();
    }

    /** Returns a shortest path. */
    public static Optional<List<Move>> path(Puzzle puzzle) {
        if (!hasTable(puzzle.goal())) {
            Optional<PatternSearch.Found> found = RECENT.get(puzzle);
            if (found == null) {
                found = hasPatterns(puzzle.goal()) ? search(puzzle) : searchNearby(puzzle);
                RECENT.put(puzzle, found);
            }
            return found.map(PatternSearch.Found::moves);
        }
        Distances distances = Distances.to(puzzle.goal());
        return distances.from(puzzle.start()).isEmpty()
                ? Optional.empty()
                : Optional.of(descend(puzzle.start(), distances));
    }

    /**
     * Does what {@link #path} does for a board that anybody may have chosen, in bounded time.
     *
     * @throws InputException if the board is large, and far from its goal
     */
    public static Optional<List<Move>> pathIfNear(Puzzle puzzle) {
        return hasTable(puzzle.goal()) ? path(puzzle) : searchNearby(puzzle).map(PatternSearch.Found::moves);
    }

    /** Searches with the pattern databases. */
    public static Optional<PatternSearch.Found> search(Puzzle puzzle) {
        return SEARCH.solve(puzzle.start(), known(puzzle.goal()), building);
    }

    /** Returns the greatest distance at which boards can be drawn. */
    public static int farthest(Board goal) {
        if (hasTable(goal)) {
            return Distances.to(goal).farthest();
        }
        if (!hasPatterns(knownNearby(goal))) {
            return MOST_NEAR_MOVES;
        }
        int blank = goal.blank();
        int cells = Shape.of(goal).cells();
        return Math.min(goal.rows(), goal.columns()) == 1
                ? Math.max(blank, cells - 1 - blank)
                : (int) (MOST_DRAWN_PER_CELL * cells);
    }

    /**
     * Returns up to this many different boards at a distance. Large ones are points on random boards' shortest paths.
     */
    public static List<Board> sample(Board goal, int distance, int count, long seed) {
        BoardGenerator boards = new BoardGenerator(goal, seed);
        if (hasTable(goal)) {
            return boards.sample(distance, count);
        }
        if (!hasPatterns(goal)) {
            Random random = new Random(seed);
            return Stream.generate(() -> board(NearPaths.at(rows(knownNearby(goal)), distance, random, MOST_WALKS)
                            .orElseThrow()))
                    .limit((long) DRAWS_PER_BOARD * count)
                    .distinct()
                    .limit(count)
                    .toList();
        }
        return Stream.generate(boards::reachable)
                .flatMap(start -> {
                    List<Move> moves = path(new Puzzle(start, goal)).orElseThrow();
                    return moves.size() < distance
                            ? Stream.empty()
                            : Stream.of(Replay.of(new Puzzle(start, goal), moves.subList(0, moves.size() - distance))
                                    .reached());
                })
                .limit((long) DRAWS_PER_BOARD * count)
                .distinct()
                .limit(count)
                .toList();
    }

    private static boolean hasPatterns(Board goal) {
        return Shape.of(goal).cells() <= PatternSearch.MOST_CELLS;
    }

    private static Optional<PatternSearch.Found> searchNearby(Puzzle puzzle) {
        if (!Parity.reachable(puzzle.start(), knownNearby(puzzle.goal()))) {
            return Optional.empty();
        }
        List<int[][]> path = NearPaths.shortest(rows(puzzle.start()), rows(puzzle.goal()), MOST_NEAR_MOVES)
                .orElseThrow(() ->
                        new InputException(Message.of("puzzle.too-far", Shape.of(puzzle.goal()), MOST_NEAR_MOVES)));
        List<Move> moves =
                BoardPaths.moves(path.stream().map(ShortestPaths::board).toList());
        return Optional.of(new PatternSearch.Found(moves, 0, 0, 0));
    }

    private static int[][] rows(Board board) {
        return IntStream.range(0, board.rows())
                .mapToObj(row -> Arrays.copyOfRange(board.tiles(), row * board.columns(), (row + 1) * board.columns()))
                .toArray(int[][]::new);
    }

    private static Board board(int[][] rows) {
        return Board.of(
                rows.length,
                rows[0].length,
                Arrays.stream(rows).flatMapToInt(Arrays::stream).toArray());
    }

    private static List<Move> descend(Board start, Distances distances) {
        List<Move> path = new ArrayList<>();
        Board board = start;
        for (int left = distances.from(start).orElseThrow(); left > 0; left--) {
            Board from = board;
            OptionalInt nearer = OptionalInt.of(left - 1);
            path.add(from.moves().stream()
                    .filter(move -> distances.from(from.move(move)).equals(nearer))
                    .findFirst()
                    .orElseThrow());
            board = from.move(path.get(path.size() - 1));
        }
        return path;
    }
}
