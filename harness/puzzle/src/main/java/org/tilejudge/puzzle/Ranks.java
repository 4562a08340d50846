package org.tilejudge.puzzle;

import org.tilejudge.api.Board;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * Cantor ranks: a board's place, from 0, when all boards of its shape are sorted by their tiles, row by row and with
 * the blank as 0. The rank of {@code 263541708} is 107,696.
 */
public final class Ranks {

    /** 21! does not fit a {@code long}. */
    private static final int MOST_CELLS = 20;

    private Ranks() {}

    /**
     * Returns this board's rank.
     *
     * @throws IllegalArgumentException above 20 cells
     */
    public static long rank(Board board) {
        requireRankable(Shape.of(board));
        int[] tiles = board.tiles();
        int unused = (1 << tiles.length) - 1;
        long rank = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            int bit = 1 << tiles[cell];
            rank = rank * (tiles.length - cell) + Integer.bitCount(unused & (bit - 1));
            unused ^= bit;
        }
        return rank;
    }

    /**
     * Returns the board that has this rank.
     *
     * @throws IllegalArgumentException above 20 cells, or if no board of the shape has the rank
     */
    public static Board board(Shape shape, long rank) {
        requireRankable(shape);
        long boards = factorial(shape.cells());
        if (rank < 0 || rank >= boards) {
            throw new InputException(Message.of("puzzle.no-such-rank", shape, rank, boards - 1));
        }
        return Board.of(shape.rows(), shape.columns(), permutation(shape.cells(), rank));
    }

    /** Returns the order of 0 to {@code length - 1} that has this rank. */
    static int[] permutation(int length, long rank) {
        int[] values = new int[length];
        long rest = rank;
        // From the right: a digit in the factorial base counts the smaller values after it, so the others move up.
        for (int place = length - 1; place >= 0; place--) {
            long higher = rest / (length - place);
            int digit = (int) (rest - higher * (length - place));
            rest = higher;
            values[place] = digit;
            for (int later = place + 1; later < length; later++) {
                values[later] += values[later] >= digit ? 1 : 0;
            }
        }
        return values;
    }

    static long factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
    }

    private static void requireRankable(Shape shape) {
        if (shape.cells() > MOST_CELLS) {
            throw new InputException(Message.of("puzzle.too-large.for-ranks", MOST_CELLS, shape, shape.cells()));
        }
    }
}
