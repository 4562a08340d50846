package org.tilejudge.reference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Move;

/** Depth-first search down to a limit, with no board twice on the path. Every deepening solver runs its rounds here. */
final class DepthLimitedSearch {

    /** Short of undoing a move, the quickest way back to a board is three times round a square of four cells. */
    private static final int SHORTEST_CYCLE = 12;

    private final PackedPuzzle puzzle;
    private final BoardNumbering ranking;
    private final FailureMemory failures;
    private final Reporter reporter;
    private final int limit;
    private final long[] path;

    /** Filled from the goal backwards, as the recursion returns. */
    private final Deque<Move> solution = new ArrayDeque<>();

    private DepthLimitedSearch(PackedPuzzle puzzle, int limit, FailureMemory failures, Reporter reporter) {
        this.puzzle = puzzle;
        this.failures = failures;
        this.reporter = reporter;
        this.limit = limit;
        ranking = new BoardNumbering(puzzle.grid());
        path = new long[limit];
    }

    /** Returns the first path found of at most {@code limit} moves, or nothing if the limit cut the search off. */
    static Optional<List<Move>> round(PackedPuzzle puzzle, int limit, FailureMemory failures, Reporter reporter) {
        reporter.round(limit);
        failures.startRound(limit);
        DepthLimitedSearch search = new DepthLimitedSearch(puzzle, limit, failures, reporter);
        boolean found = search.visit(puzzle.start(), search.ranking.of(puzzle.start()), 0);
        return found ? Optional.of(List.copyOf(search.solution)) : Optional.empty();
    }

    /** Runs rounds with limits 0, 1, 2 and so on, until one finds a path. */
    static List<Move> deepen(PackedPuzzle puzzle, FailureMemory failures, Reporter reporter) {
        for (int limit = 0; ; limit++) {
            Optional<List<Move>> moves = round(puzzle, limit, failures, reporter);
            if (moves.isPresent()) {
                return moves.get();
            }
        }
    }

    private boolean visit(long state, int rank, int depth) {
        reporter.generated(state, depth, depth);
        if (state == puzzle.goal()) {
            return true;
        }
        int budget = limit - depth;
        if (budget == 0) {
            return false;
        }
        if (failures.rulesOut(rank, budget)) {
            reporter.pruned(state, depth);
            return false;
        }
        reporter.expanded(state, depth);
        path[depth] = state;
        for (Step step : puzzle.grid().steps(state)) {
            long child = step.apply(state);
            if (!isOnPath(child, depth + 1) && visit(child, ranking.after(state, rank, step), depth + 1)) {
                solution.addFirst(step.move());
                return true;
            }
        }
        failures.remember(rank, budget);
        return false;
    }

    private boolean isOnPath(long state, int depth) {
        if (depth >= 2 && path[depth - 2] == state) {
            return true;
        }
        // The blank needs an even number of moves to come back.
        for (int earlier = depth - SHORTEST_CYCLE; earlier >= 0; earlier -= 2) {
            if (path[earlier] == state) {
                return true;
            }
        }
        return false;
    }
}
