package org.tilejudge.reference;

/** A row or a column, with the order that the goal gives its tiles. See {@link LinearConflictHeuristic}. */
final class Line {

    private final int[] cells;

    /** For each tile that belongs in this line, the bit of its place in it. Other tiles and the blank have 0. */
    private final int[] places = new int[16];

    Line(long goal, int firstCell, int stride, int length) {
        cells = new int[length];
        for (int place = 0; place < length; place++) {
            cells[place] = firstCell + place * stride;
            places[States.tile(goal, cells[place])] = 1 << place;
        }
        places[0] = 0;
    }

    /**
     * Returns how many of the line's own tiles must leave it for the rest to be in order: all but a longest increasing
     * subsequence. That is found by patience sorting, with the piles' tops as a set of bits.
     */
    int tilesThatMustLeave(long state) {
        int present = 0;
        int tops = 0;
        for (int cell : cells) {
            int place = places[States.tile(state, cell)];
            int coveredTop = Integer.lowestOneBit(tops & -place);
            tops += place - coveredTop;
            present |= place;
        }
        return Integer.bitCount(present) - Integer.bitCount(tops);
    }
}
