package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/** A board's shape, with the steps out of each cell worked out once. */
final class Grid {

    private static final Map<Integer, Grid> BY_SHAPE = new ConcurrentHashMap<>();

    private final int rows;
    private final int columns;
    private final Step[][] steps;

    private Grid(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        steps = new Step[rows * columns][];
        for (int cell = 0; cell < steps.length; cell++) {
            steps[cell] = stepsFrom(cell);
        }
    }

    /** Returns the grid of this shape, which has at most sixteen cells. */
    static Grid of(int rows, int columns) {
        int shape = (rows << 8) | columns;
        Grid grid = BY_SHAPE.get(shape);
        if (grid == null) {
            grid = new Grid(rows, columns);
            BY_SHAPE.put(shape, grid);
        }
        return grid;
    }

    int rows() {
        return rows;
    }

    int columns() {
        return columns;
    }

    int cells() {
        return steps.length;
    }

    int row(int cell) {
        return cell / columns;
    }

    int column(int cell) {
        return cell % columns;
    }

    /** Returns the legal steps in the order left, up, right, down. The array is shared: don't change it. */
    Step[] steps(long state) {
        return steps[States.blank(state)];
    }

    /** Returns the cell of each tile, by tile. */
    int[] cellsOfTiles(long state) {
        int[] cells = new int[cells()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[States.tile(state, cell)] = cell;
        }
        return cells;
    }

    Board unpack(long state) {
        int[] tiles = new int[cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = States.tile(state, cell);
        }
        return Board.of(rows, columns, tiles);
    }

    private Step[] stepsFrom(int cell) {
        List<Step> legal = new ArrayList<>();
        if (column(cell) > 0) {
            legal.add(new Step(Move.LEFT, cell, cell - 1));
        }
        if (row(cell) > 0) {
            legal.add(new Step(Move.UP, cell, cell - columns));
        }
        if (column(cell) < columns - 1) {
            legal.add(new Step(Move.RIGHT, cell, cell + 1));
        }
        if (row(cell) < rows - 1) {
            legal.add(new Step(Move.DOWN, cell, cell + columns));
        }
        return legal.toArray(new Step[0]);
    }
}
