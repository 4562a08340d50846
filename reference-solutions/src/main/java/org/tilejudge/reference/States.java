package org.tilejudge.reference;

import org.tilejudge.api.Board;

/** A state is a board of up to sixteen cells packed into a {@code long}: four bits a tile, cell 0 lowest. */
final class States {

    private static final long LOW_BITS = 0x1111_1111_1111_1111L;
    private static final long HIGH_BITS = 0x8888_8888_8888_8888L;

    private States() {}

    static long pack(Board board) {
        int[] tiles = board.tiles();
        long state = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            state |= place(tiles[cell], cell);
        }
        return state;
    }

    /** Returns the bits of a state that has this tile in this cell. */
    static long place(int tile, int cell) {
        return (long) tile << (4 * cell);
    }

    static int tile(long state, int cell) {
        return (int) (state >>> (4 * cell)) & 0xF;
    }

    /** Returns the state after the blank has gone from its cell to another. */
    static long slide(long state, int from, int to) {
        int tile = tile(state, to);
        return state - place(tile, to) + place(tile, from);
    }

    /** Returns the blank's cell. Taking 1 from every cell at once makes it the first whose high bit turns on. */
    static int blank(long state) {
        return Long.numberOfTrailingZeros((state - LOW_BITS) & ~state & HIGH_BITS) >>> 2;
    }
}
