package org.tilejudge.reference;

/**
 * Adds up how many rows and columns each tile is from its goal (Doran and Michie, 1966). A move takes one tile one
 * cell, so this never guesses too high. Takes boards of up to sixteen cells.
 */
public final class ManhattanHeuristic extends PackedHeuristic {

    public ManhattanHeuristic() {
        super("manhattan", Shapes.UP_TO_SIXTEEN_CELLS);
    }

    @Override
    Estimator towards(Grid grid, long goal) {
        return new Manhattan(grid, goal);
    }

    private static final class Manhattan implements Estimator {

        /** By tile and cell. The blank's stay 0. */
        private final int[][] distances;

        Manhattan(Grid grid, long goal) {
            int[] homes = grid.cellsOfTiles(goal);
            distances = new int[grid.cells()][grid.cells()];
            for (int tile = 1; tile < homes.length; tile++) {
                for (int cell = 0; cell < grid.cells(); cell++) {
                    distances[tile][cell] = Math.abs(grid.row(cell) - grid.row(homes[tile]))
                            + Math.abs(grid.column(cell) - grid.column(homes[tile]));
                }
            }
        }

        @Override
        public int estimate(long state) {
            int sum = 0;
            for (int cell = 0; cell < distances.length; cell++) {
                sum += distances[States.tile(state, cell)][cell];
            }
            return sum;
        }

        @Override
        public int after(long state, int estimate, Step step) {
            int[] ofMovedTile = distances[States.tile(state, step.to())];
            return estimate - ofMovedTile[step.to()] + ofMovedTile[step.from()];
        }
    }
}
