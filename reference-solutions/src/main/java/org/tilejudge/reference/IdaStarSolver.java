package org.tilejudge.reference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Move;

/**
 * IDA* (Korf, 1985): depth-first rounds that drop every node whose f = depth + heuristic is over a bound. The next
 * round's bound is the lowest f that was dropped. Takes boards of up to sixteen cells, and keeps only the current path.
 */
public final class IdaStarSolver extends SearchSolver {

    private final Heuristic heuristic;

    /** Makes a solver that uses {@link LinearConflictHeuristic}. */
    public IdaStarSolver() {
        this(new LinearConflictHeuristic());
    }

    /**
     * Makes a solver that uses this heuristic. A guess below 0 counts as 0. If it ever guesses too high the path may
     * not be a shortest one, and if it guesses far too high the search may run out of stack.
     */
    public IdaStarSolver(Heuristic heuristic) {
        super("idastar", Shapes.UP_TO_SIXTEEN_CELLS);
        this.heuristic = heuristic;
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        Estimator estimator = Estimator.of(heuristic, puzzle);
        int estimate = estimator.estimate(puzzle.start());
        int bound = estimate;
        while (true) {
            reporter.round(bound);
            Round round = new Round(puzzle, estimator, bound, reporter);
            if (round.visit(puzzle.start(), puzzle.start(), 0, estimate)) {
                return List.copyOf(round.solution);
            }
            bound = round.lowestDropped;
        }
    }

    private static final class Round {

        private final PackedPuzzle puzzle;
        private final Estimator estimator;
        private final int bound;
        private final Reporter reporter;

        /** Filled from the goal backwards, as the recursion returns. */
        private final Deque<Move> solution = new ArrayDeque<>();

        private int lowestDropped = Integer.MAX_VALUE;

        Round(PackedPuzzle puzzle, Estimator estimator, int bound, Reporter reporter) {
            this.puzzle = puzzle;
            this.estimator = estimator;
            this.bound = bound;
            this.reporter = reporter;
        }

        boolean visit(long state, long parent, int depth, int estimate) {
            int f = depth + estimate;
            reporter.generated(state, depth, f);
            if (f > bound) {
                reporter.pruned(state, depth);
                lowestDropped = Math.min(lowestDropped, f);
                return false;
            }
            if (state == puzzle.goal()) {
                return true;
            }
            reporter.expanded(state, depth);
            for (Step step : puzzle.grid().steps(state)) {
                long child = step.apply(state);
                if (child != parent && visit(child, state, depth + 1, estimator.after(state, estimate, step))) {
                    solution.addFirst(step.move());
                    return true;
                }
            }
            return false;
        }
    }
}
