package org.tilejudge.puzzle;

import java.util.Arrays;
import org.tilejudge.api.Board;

/** Decides without a search whether one board can become another, at any size and in linear time. */
public final class Parity {

    private Parity() {}

    /**
     * Tells whether some moves lead from the start to the goal.
     *
     * @throws IllegalArgumentException if their shapes differ
     */
    public static boolean reachable(Board start, Board goal) {
        Shape.requireSame(start, goal);
        if (Shape.of(goal).isLine()) {
            return Arrays.equals(withoutBlank(start), withoutBlank(goal));
        }
        // A move is one swap and one step of the blank, so the two counts are both even or both odd. Where the blank
        // has room to go round, that is also enough. Unlike counting inversions, it needs no case for even widths.
        return swapsBetween(start, goal) % 2 == blankStepsBetween(start, goal) % 2;
    }

    private static int[] withoutBlank(Board board) {
        return Arrays.stream(board.tiles()).filter(tile -> tile != 0).toArray();
    }

    private static int swapsBetween(Board start, Board goal) {
        int[] wanted = goal.tiles();
        int[] homes = new int[wanted.length];
        for (int cell = 0; cell < wanted.length; cell++) {
            homes[wanted[cell]] = cell;
        }
        int[] tiles = start.tiles();
        int swaps = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            while (tiles[cell] != wanted[cell]) {
                Tiles.swap(tiles, cell, homes[tiles[cell]]);
                swaps++;
            }
        }
        return swaps;
    }

    private static int blankStepsBetween(Board start, Board goal) {
        int columns = goal.columns();
        return Math.abs(start.blank() / columns - goal.blank() / columns)
                + Math.abs(start.blank() % columns - goal.blank() % columns);
    }
}
