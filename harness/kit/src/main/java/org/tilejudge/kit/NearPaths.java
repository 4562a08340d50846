package org.tilejudge.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Shortest paths to any goal, for boards of any size that are near it. Boards have at least two rows and columns. */
public final class NearPaths {
    /** A longer walk could end too far away for the search. On the smallest boards none can. */
    private static final int MOST_DETOUR = 12;

    private static final int MOST_SMALL_CELLS = 9;

    private NearPaths() {}

    /** Returns the boards of a shortest path, from the start to the goal, unless none has this few moves. */
    public static Optional<List<int[][]>> shortest(int[][] start, int[][] goal, int mostMoves) {
        NearSearch search = new NearSearch(start, goal);
        return search.isSolvable() ? search.path(mostMoves) : Optional.empty();
    }

    /**
     * Returns a board at exactly this distance, on the way back from a random walk, unless all these walks fall short.
     */
    public static Optional<int[][]> at(int[][] goal, int distance, Random random, int mostWalks) {
        int mostDetour = goal.length * goal[0].length <= MOST_SMALL_CELLS ? 3 * distance : MOST_DETOUR;
        for (int walk = 0; walk < mostWalks; walk++) {
            int moves = distance + Math.min(2 * walk, mostDetour);
            List<int[][]> path =
                    shortest(walk(goal, moves, random), goal, moves).orElseThrow();
            if (path.size() > distance) {
                return Optional.of(path.get(path.size() - 1 - distance));
            }
        }
        return Optional.empty();
    }

    static List<int[][]> neighbours(int[][] board) {
        int columns = board[0].length;
        int blank = 0;
        while (board[blank / columns][blank % columns] != 0) {
            blank++;
        }
        List<int[][]> neighbours = new ArrayList<>();
        for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int row = blank / columns + step[0];
            int column = blank % columns + step[1];
            if (row >= 0 && row < board.length && column >= 0 && column < columns) {
                int[][] next = copy(board);
                next[blank / columns][blank % columns] = board[row][column];
                next[row][column] = 0;
                neighbours.add(next);
            }
        }
        return neighbours;
    }

    static int[][] copy(int[][] board) {
        // Until the optimising compiler has had its turn, clone is several times slower.
        int[][] copy = new int[board.length][];
        for (int row = 0; row < copy.length; row++) {
            copy[row] = Arrays.copyOf(board[row], board[row].length);
        }
        return copy;
    }

    private static int[][] walk(int[][] start, int moves, Random random) {
        int[][] board = start;
        int[][] before = start;
        for (int move = 0; move < moves; move++) {
            int[][] last = before;
            List<int[][]> onward = neighbours(board);
            onward.removeIf(next -> Arrays.deepEquals(next, last));
            before = board;
            board = onward.get(random.nextInt(onward.size()));
        }
        return board;
    }
}
