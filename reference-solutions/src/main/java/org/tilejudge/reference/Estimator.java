package org.tilejudge.reference;

import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;

/** A heuristic that has been prepared for one goal and works on packed states. */
interface Estimator {

    /** Prepares any heuristic. One that is not ours costs a {@link Board} for each estimate. */
    static Estimator of(Heuristic heuristic, PackedPuzzle puzzle) {
        return heuristic instanceof PackedHeuristic packed
                ? packed.towards(puzzle.grid(), puzzle.goal())
                : new Unpacking(heuristic, puzzle.grid(), puzzle.grid().unpack(puzzle.goal()));
    }

    int estimate(long state);

    /** Returns the estimate after a step, given the state and the estimate before it. Override it if that helps. */
    default int after(long state, int estimate, Step step) {
        return estimate(step.apply(state));
    }

    record Unpacking(Heuristic heuristic, Grid grid, Board goal) implements Estimator {

        /** Leaves room to add a depth without overflow. */
        private static final int HIGHEST = Integer.MAX_VALUE / 2;

        @Override
        public int estimate(long state) {
            return Math.max(0, Math.min(heuristic.estimate(grid.unpack(state), goal), HIGHEST));
        }
    }
}
