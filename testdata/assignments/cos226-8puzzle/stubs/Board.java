public class Board {
    /** Takes n rows of n tiles, with 0 for the blank. */
    public Board(int[][] tiles) {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Returns n. */
    public int size() {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Returns the tile in a cell, or 0 for the blank. */
    public int tileAt(int row, int col) {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Returns how many tiles are out of place. */
    public int hamming() {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Returns the sum of the rows and columns between each tile and its place. */
    public int manhattan() {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Tells whether the tiles are in order, with the blank last. */
    public boolean isGoal() {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Returns the boards that one move leads to, in any order. */
    public Iterable<Board> neighbors() {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Tells whether the other is a board with the same tiles in the same cells. */
    @Override
    public boolean equals(Object other) {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Writes n on a line, and then the rows. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("Board is not written yet");
    }

    /** Tells whether any moves lead to the goal. */
    public boolean isSolvable() {
        throw new UnsupportedOperationException("Board is not written yet");
    }
}
