package org.tilejudge.puzzle;

import org.tilejudge.api.Board;

/**
 * Turns a goal into its canonical goal, and other boards along with it. Mirroring, transposing and renaming tiles keep
 * all distances, so one table serves all the goals that share a canonical one.
 *
 * <p>A canonical goal is no taller than wide, has its blank in the first cell that a symmetry can bring it to, and has
 * its tiles in order. There are three for 3x3.
 */
final class CanonicalMapping {

    private final Shape shape;
    private final Board canonicalGoal;

    /** For each canonical cell, the original cell that it shows. */
    private final int[] sources;

    private final int[] canonicalNames;
    private final int[] originalNames;

    CanonicalMapping(Board goal) {
        shape = Shape.of(goal);
        sources = sources(goal);
        int blank = 0;
        while (sources[blank] != goal.blank()) {
            blank++;
        }
        Shape wide = new Shape(Math.min(goal.rows(), goal.columns()), Math.max(goal.rows(), goal.columns()));
        canonicalGoal = wide.goalWithBlankAt(blank);

        int[] original = goal.tiles();
        int[] canonical = canonicalGoal.tiles();
        canonicalNames = new int[sources.length];
        originalNames = new int[sources.length];
        for (int cell = 0; cell < sources.length; cell++) {
            canonicalNames[original[sources[cell]]] = canonical[cell];
            originalNames[canonical[cell]] = original[sources[cell]];
        }
    }

    Board canonicalGoal() {
        return canonicalGoal;
    }

    /** Returns the tiles that are to the canonical goal what this board is to the original one. */
    int[] apply(Board board) {
        int[] original = board.tiles();
        int[] canonical = new int[sources.length];
        for (int cell = 0; cell < sources.length; cell++) {
            canonical[cell] = canonicalNames[original[sources[cell]]];
        }
        return canonical;
    }

    int originalCell(int canonical) {
        return sources[canonical];
    }

    /** The inverse of {@link #apply}. */
    Board undo(int[] canonical) {
        int[] original = new int[sources.length];
        for (int cell = 0; cell < sources.length; cell++) {
            original[sources[cell]] = originalNames[canonical[cell]];
        }
        return Board.of(shape.rows(), shape.columns(), original);
    }

    private static int[] sources(Board goal) {
        Axis down = new Axis(goal.rows(), goal.columns(), goal.blank() / goal.columns());
        Axis across = new Axis(goal.columns(), 1, goal.blank() % goal.columns());
        return down.goesBefore(across) ? cells(down, across) : cells(across, down);
    }

    private static int[] cells(Axis outer, Axis inner) {
        int[] cells = new int[outer.length() * inner.length()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = outer.offset(cell / inner.length()) + inner.offset(cell % inner.length());
        }
        return cells;
    }

    /** One of the goal's two directions, walked from the end that is nearer to the blank. */
    private record Axis(int length, int stride, int blank) {

        int stepsToBlank() {
            return Math.min(blank, length - 1 - blank);
        }

        int offset(int steps) {
            return stride * (blank == stepsToBlank() ? steps : length - 1 - steps);
        }

        boolean goesBefore(Axis other) {
            return length == other.length ? stepsToBlank() <= other.stepsToBlank() : length < other.length;
        }
    }
}
