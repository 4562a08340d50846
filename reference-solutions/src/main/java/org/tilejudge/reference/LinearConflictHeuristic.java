package org.tilejudge.reference;

import org.tilejudge.api.Move;

/**
 * Manhattan distance plus linear conflicts (Hansson, Mayer and Yung, 1992). It never guesses too high. Takes boards of
 * up to sixteen cells.
 *
 * <p>Tiles that are in their goal's row but in the wrong order cannot pass each other there. Some must leave the row
 * and come back, which is two moves each that Manhattan distance doesn't count. The same goes for columns.
 *
 * <p>Count the tiles that must leave, not the pairs that are out of order. {@code 3 2 1} has three such pairs, but it
 * is enough for two tiles to leave; adding 6 in place of 4 would guess too high.
 */
public final class LinearConflictHeuristic extends PackedHeuristic {

    public LinearConflictHeuristic() {
        super("linear-conflict", Shapes.UP_TO_SIXTEEN_CELLS);
    }

    @Override
    Estimator towards(Grid grid, long goal) {
        return new LinearConflict(grid, goal);
    }

    private static final class LinearConflict implements Estimator {

        private final Estimator manhattan;
        private final Line[] rows;
        private final Line[] columns;

        /** The row and the column that the goal has each tile in. */
        private final Line[] homeRows;

        private final Line[] homeColumns;

        LinearConflict(Grid grid, long goal) {
            manhattan = new ManhattanHeuristic().towards(grid, goal);
            rows = new Line[grid.rows()];
            for (int row = 0; row < rows.length; row++) {
                rows[row] = new Line(goal, row * grid.columns(), 1, grid.columns());
            }
            columns = new Line[grid.columns()];
            for (int column = 0; column < columns.length; column++) {
                columns[column] = new Line(goal, column, grid.columns(), grid.rows());
            }
            int[] homes = grid.cellsOfTiles(goal);
            homeRows = new Line[homes.length];
            homeColumns = new Line[homes.length];
            for (int tile = 1; tile < homes.length; tile++) {
                homeRows[tile] = rows[grid.row(homes[tile])];
                homeColumns[tile] = columns[grid.column(homes[tile])];
            }
        }

        @Override
        public int estimate(long state) {
            int leaving = 0;
            for (Line row : rows) {
                leaving += row.tilesThatMustLeave(state);
            }
            for (Line column : columns) {
                leaving += column.tilesThatMustLeave(state);
            }
            return manhattan.estimate(state) + 2 * leaving;
        }

        /** Only one line can change: the moved tile's own row if it moves vertically, and its own column if not. */
        @Override
        public int after(long state, int estimate, Step step) {
            int tile = States.tile(state, step.to());
            Line line = step.move() == Move.UP || step.move() == Move.DOWN ? homeRows[tile] : homeColumns[tile];
            int change = line.tilesThatMustLeave(step.apply(state)) - line.tilesThatMustLeave(state);
            return manhattan.after(state, estimate, step) + 2 * change;
        }
    }
}
