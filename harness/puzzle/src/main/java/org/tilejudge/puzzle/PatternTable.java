package org.tilejudge.puzzle;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/**
 * One pattern database (Korf and Felner, 2002): for every placing of a few tiles, how many moves of those tiles bring
 * them home. Moves of other tiles are free, so the values of disjoint patterns add up to a lower bound.
 *
 * <p>An index has each tile's cell in four bits, so that a move changes it by one addition.
 */
final class PatternTable {
    private final Shape shape;
    private final int tiles;
    private final int[] neighbours;
    private final byte[] costs;
    /** By index, the cells in which the blank has been reached. */
    private final char[] seen;

    private PatternTable(Shape shape, int tiles) {
        this.shape = shape;
        this.tiles = tiles;
        neighbours = new int[shape.cells()];
        Arrays.setAll(
                neighbours,
                cell -> Arrays.stream(shape.neighbours(cell))
                        .map(next -> 1 << next)
                        .sum());
        costs = new byte[size(tiles)];
        seen = new char[costs.length];
    }

    static int size(int tiles) {
        return 1 << (4 * tiles);
    }

    /** Searches outwards from the goal, and tells how many placings each layer has settled. */
    static byte[] build(Board goal, int[] homes, IntConsumer settled) {
        PatternTable table = new PatternTable(Shape.of(goal), homes.length);
        char[] layer = new char[table.costs.length];
        char[] next = new char[layer.length];
        layer[
                IntStream.range(0, homes.length)
                        .map(slot -> homes[slot] << (4 * slot))
                        .sum()] = (char) (1 << goal.blank());
        boolean growing = true;
        for (int cost = 0; growing; cost++) {
            growing = false;
            int fresh = 0;
            for (int index = 0; index < layer.length; index++) {
                int blanks = layer[index] == 0 ? 0 : layer[index] & ~table.seen[index];
                layer[index] = 0;
                if (blanks != 0 && table.seen[index] == 0) {
                    table.costs[index] = (byte) cost;
                    fresh++;
                }
                if (blanks != 0) {
                    table.expand(index, blanks, next);
                    growing = true;
                }
            }
            settled.accept(fresh);
            char[] emptied = layer;
            layer = next;
            next = emptied;
        }
        return table.costs;
    }

    private void expand(int index, int blanks, char[] next) {
        int free = (1 << shape.cells()) - 1;
        for (int slot = 0; slot < tiles; slot++) {
            free &= ~(1 << ((index >> (4 * slot)) & 15));
        }
        int region = blanks;
        for (int edge = blanks; edge != 0; ) {
            int more = neighbours[Integer.numberOfTrailingZeros(edge)] & free & ~region;
            region |= more;
            edge = (edge & (edge - 1)) | more;
        }
        seen[index] |= (char) region;
        for (int slot = 0; slot < tiles; slot++) {
            int from = (index >> (4 * slot)) & 15;
            for (int targets = neighbours[from] & region; targets != 0; targets &= targets - 1) {
                next[index + ((Integer.numberOfTrailingZeros(targets) - from) << (4 * slot))] |= (char) (1 << from);
            }
        }
    }
}
