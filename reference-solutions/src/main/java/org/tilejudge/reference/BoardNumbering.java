package org.tilejudge.reference;

/**
 * Numbers the boards that can reach one another from 0, so that an array can do a hash map's job. For up to ten cells.
 *
 * <p>This is Cantor's expansion with a digit for each tile in place of each cell: the digit of tile t counts the
 * smaller tiles after it, and weighs (t - 1)!. Taken that way a move changes only the digits of the tiles that pass
 * each other, so a rank is updated and not recomputed. Parity fixes the digit of tile 2, which is dropped to halve the
 * range. The blank's cell is the lowest digit.
 */
final class BoardNumbering {

    private final int cells;

    /** What one inversion adds to the rank, by the larger of its two tiles. */
    private final int[] weights;

    private final int size;

    BoardNumbering(Grid grid) {
        cells = grid.cells();
        weights = new int[cells];
        int weight = cells;
        for (int tile = 3; tile < cells; tile++) {
            weights[tile] = weight;
            weight *= tile;
        }
        size = weight;
    }

    /** Returns how many ranks there are: 181,440 on 3x3. */
    int size() {
        return size;
    }

    int of(long state) {
        int rank = States.blank(state);
        int later = 0;
        for (int cell = cells - 1; cell >= 0; cell--) {
            int tile = States.tile(state, cell);
            int smallerTiles = (1 << tile) - 2;
            rank += Integer.bitCount(later & smallerTiles) * weights[tile];
            later |= 1 << tile;
        }
        return rank;
    }

    /** Returns the rank after a step, given the state and the rank before it. */
    int after(long state, int rank, Step step) {
        int tile = States.tile(state, step.to());
        int change = 0;
        int last = Math.max(step.from(), step.to());
        for (int cell = Math.min(step.from(), step.to()) + 1; cell < last; cell++) {
            int passed = States.tile(state, cell);
            change += Integer.signum(tile - passed) * weights[Math.max(tile, passed)];
        }
        // That is the change if the tile gets ahead of those that it passes; if it falls behind, it is the reverse.
        int offset = step.to() - step.from();
        return rank + offset + Integer.signum(offset) * change;
    }
}
