package org.tilejudge.reference;

/** Tells without a search whether the goal can be reached (Johnson and Story, 1879). */
final class Solvability {

    private Solvability() {}

    static boolean isSolvable(PackedPuzzle puzzle) {
        Grid grid = puzzle.grid();
        if (grid.rows() == 1 || grid.columns() == 1) {
            // In a single line no tile can pass another, so parity is not enough.
            return withoutBlank(puzzle.start()) == withoutBlank(puzzle.goal());
        }
        return of(grid, puzzle.start()) == of(grid, puzzle.goal());
    }

    /**
     * Returns the bit that no move changes. A sideways move keeps the tiles in order. A vertical one takes a tile past
     * {@code columns - 1} others, making or undoing an inversion with each, and changes the blank's row by one.
     */
    private static int of(Grid grid, long state) {
        int inversions = 0;
        int seen = 0;
        for (int cell = 0; cell < grid.cells(); cell++) {
            int tile = States.tile(state, cell);
            if (tile != 0) {
                inversions += Integer.bitCount(seen >>> tile);
                seen |= 1 << tile;
            }
        }
        return (inversions + grid.row(States.blank(state)) * (grid.columns() - 1)) % 2;
    }

    private static long withoutBlank(long state) {
        long cellsBefore = States.place(1, States.blank(state)) - 1;
        return (state & cellsBefore) | ((state & ~cellsBefore) >>> 4);
    }
}
