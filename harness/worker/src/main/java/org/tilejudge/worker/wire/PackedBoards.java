package org.tilejudge.worker.wire;

import org.tilejudge.api.Board;

/** A board of up to sixteen cells as one number: four bits a tile, with the first cell lowest. */
public final class PackedBoards {

    /** Stands for something that is no board. */
    public static final long NONE = 0;

    /** The most cells that fit. */
    public static final int MOST_CELLS = 16;

    private PackedBoards() {}

    /** Packs tiles, of which 0 is the blank. */
    public static long pack(int[] tiles) {
        long packed = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            packed |= (long) tiles[cell] << (4 * cell);
        }
        return packed;
    }

    /** Returns the tile in a cell. */
    public static int tile(long packed, int cell) {
        return (int) (packed >>> (4 * cell)) & 0xF;
    }

    /**
     * Returns the board of the same shape as another.
     *
     * @throws IllegalArgumentException if the number is no such board
     */
    public static Board unpack(long packed, Board like) {
        int[] tiles = new int[like.rows() * like.columns()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = tile(packed, cell);
        }
        return Board.of(like.rows(), like.columns(), tiles);
    }
}
