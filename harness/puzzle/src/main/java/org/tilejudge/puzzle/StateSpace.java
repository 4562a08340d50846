package org.tilejudge.puzzle;

import org.tilejudge.api.Board;

/**
 * Numbers the boards that reach a canonical goal, from 0 and without gaps: first by the blank's cell, then by half the
 * Cantor rank of the other tiles. Ranks 2k and 2k + 1 differ by a swap of the last two tiles, so just one of them
 * reaches the goal. In a single row the tiles have one order only.
 */
final class StateSpace {

    static final int UNREACHABLE = -1;

    /** Only the optimising compiler makes {@code Integer.bitCount} one instruction, and the judge runs without it. */
    private static final byte[] BIT_COUNTS = bitCounts();

    private final Board goal;
    private final int cells;

    /** How many orders of the tiles reach the goal from one cell of the blank. */
    private final int orders;

    /** For each cell of the blank, 0 if those orders have an even number of inversions, else 1. */
    private final int[] parities;

    /** Ranks from here on never reach the goal. */
    private final int rankLimit;

    StateSpace(Board canonicalGoal) {
        Shape shape = Shape.of(canonicalGoal);
        goal = canonicalGoal;
        cells = shape.cells();
        rankLimit = shape.isLine() ? 1 : Math.toIntExact(Ranks.factorial(cells - 1));
        orders = (rankLimit + 1) / 2;
        parities = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            // A move up or down carries one tile past a row less one of others.
            int rowsAway = Math.abs(cell / shape.columns() - goal.blank() / shape.columns());
            parities[cell] = rowsAway * (shape.columns() - 1) % 2;
        }
    }

    Board goal() {
        return goal;
    }

    int size() {
        return cells * orders;
    }

    /** Returns the number of the board with these tiles, or {@link #UNREACHABLE}. */
    int indexOf(int[] tiles) {
        int blank = 0;
        int rank = 0;
        int inversions = 0;
        int unused = (1 << cells) - 2;
        int remaining = cells - 1;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] == 0) {
                blank = cell;
            } else {
                int bit = 1 << tiles[cell];
                int smallerToCome = BIT_COUNTS[unused & (bit - 1)];
                rank = rank * remaining-- + smallerToCome;
                inversions += smallerToCome;
                unused ^= bit;
            }
        }
        return rank < rankLimit && (inversions & 1) == parities[blank] ? blank * orders + rank / 2 : UNREACHABLE;
    }

    int blankAt(int index) {
        return index / orders;
    }

    /** The inverse of {@link #indexOf}. */
    int[] tilesAt(int index) {
        int blank = blankAt(index);
        int[] order = Ranks.permutation(cells - 1, 2L * (index % orders));
        int[] tiles = new int[cells];
        for (int place = 0; place < order.length; place++) {
            tiles[cellOf(place, blank)] = order[place] + 1;
        }
        if (indexOf(tiles) == UNREACHABLE) {
            Tiles.swap(tiles, cellOf(order.length - 2, blank), cellOf(order.length - 1, blank));
        }
        return tiles;
    }

    private static byte[] bitCounts() {
        byte[] counts = new byte[1 << (Distances.MOST_CELLS - 1)];
        for (int bits = 1; bits < counts.length; bits++) {
            counts[bits] = (byte) (counts[bits >> 1] + (bits & 1));
        }
        return counts;
    }

    private static int cellOf(int place, int blank) {
        return place < blank ? place : place + 1;
    }
}
