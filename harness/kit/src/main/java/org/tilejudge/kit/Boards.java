package org.tilejudge.kit;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tilejudge.kit.host.KitHost;

/**
 * Square boards as rows of tiles, with 0 for the blank, which is last in the goal. A distance is found by a search,
 * which is quick for any 3×3 board, and for larger ones up to about 40 moves.
 */
public final class Boards {
    private static final int MOST_DRAWS = 20_000;
    private static final int MOST_SHOWN_SIDE = 10;

    private Boards() {}

    /** Returns a generator that follows from the assignment's seed, the part, and these values. */
    public static Random random(Object... purpose) {
        return new Random(new SplittableRandom(
                        KitHost.current().seed() + Arrays.deepToString(purpose).hashCode())
                .nextLong());
    }

    /** Returns the solved board. */
    public static int[][] goal(int side) {
        return square(
                side,
                IntStream.rangeClosed(1, side * side)
                        .map(tile -> tile % (side * side))
                        .toArray());
    }

    /** Returns any board, so that half of them can't be solved. */
    public static int[][] shuffled(int side, Random random) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, side * side).boxed().toList());
        Collections.shuffle(tiles, random);
        return square(side, tiles.stream().mapToInt(Integer::intValue).toArray());
    }

    /**
     * Returns a board that is exactly this many moves from the goal.
     *
     * @throws IllegalArgumentException if none is found, as for 3×3 boards at over 29 moves, which are rare
     */
    public static int[][] at(int side, int distance, Random random) {
        return TestClock.paused(() -> NearPaths.at(goal(side), distance, random, MOST_DRAWS))
                .orElseThrow(() -> new IllegalArgumentException("found no board at " + distance + " moves"));
    }

    /** Tells whether a board can reach the goal. */
    public static boolean isSolvable(int[][] board) {
        return new NearSearch(board, goal(board.length)).isSolvable();
    }

    /** Returns the fewest moves to the goal, or -1 if none will do. */
    public static int distance(int[][] board) {
        return TestClock.paused(() -> NearPaths.shortest(board, goal(board.length), Integer.MAX_VALUE - 2))
                .map(path -> path.size() - 1)
                .orElse(-1);
    }

    /** Returns the boards that one move leads to. */
    public static List<int[][]> neighbours(int[][] board) {
        return NearPaths.neighbours(board);
    }

    /** Fails the test unless a path leads from this board to the goal, one move at a time, and returns its moves. */
    public static int replay(int[][] start, List<int[][]> path) {
        assertTrue(!path.isEmpty() && Arrays.deepEquals(start, path.get(0)), "the path must begin with the start");
        for (int move = 1; move < path.size(); move++) {
            int[][] next = path.get(move);
            assertTrue(
                    neighbours(path.get(move - 1)).stream().anyMatch(legal -> Arrays.deepEquals(legal, next)),
                    "no move leads from board " + move + " of the path to the next");
        }
        assertTrue(Arrays.deepEquals(goal(start.length), path.get(path.size() - 1)), "the path must end with the goal");
        return path.size() - 1;
    }

    /** Checks a copy of each board, in order. Any failure names its board, so put the smallest first. */
    public static void check(List<int[][]> boards, Consumer<int[][]> check) {
        for (int[][] board : boards) {
            KitHost.current().onBoard(format(board), () -> check.accept(copy(board)));
        }
    }

    /** Returns a board that shares no row with this one. */
    public static int[][] copy(int[][] board) {
        return NearPaths.copy(board);
    }

    /** Writes a board as {@code 1 2 / 3 0}, or only the size of a large one. */
    public static String format(int[][] board) {
        return board.length > MOST_SHOWN_SIDE
                ? board.length + "x" + board.length
                : Arrays.stream(board)
                        .map(row ->
                                Arrays.stream(row).mapToObj(Integer::toString).collect(joining(" ")))
                        .collect(joining(" / "));
    }

    private static int[][] square(int side, int[] tiles) {
        return IntStream.range(0, side)
                .mapToObj(row -> Arrays.copyOfRange(tiles, row * side, (row + 1) * side))
                .toArray(int[][]::new);
    }
}
