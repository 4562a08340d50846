package org.tilejudge.reference;

/**
 * Counts the tiles that are not where the goal has them (Nilsson, 1971). Each needs a move at least, so this never
 * guesses too high. Takes boards of up to sixteen cells.
 */
public final class MisplacedHeuristic extends PackedHeuristic {

    public MisplacedHeuristic() {
        super("misplaced", Shapes.UP_TO_SIXTEEN_CELLS);
    }

    @Override
    Estimator towards(Grid grid, long goal) {
        return new Misplaced(grid.cells(), goal);
    }

    private record Misplaced(int cells, long goal) implements Estimator {
        @Override
        public int estimate(long state) {
            int count = 0;
            for (int cell = 0; cell < cells; cell++) {
                int tile = States.tile(state, cell);
                if (tile != 0 && tile != States.tile(goal, cell)) {
                    count++;
                }
            }
            return count;
        }
    }
}
