package org.tilejudge.lab;

import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.reference.SearchCost;

/**
 * The properties of a heuristic, checked on every solvable board.
 *
 * @param overestimate the nearest board on which it guesses too high
 * @param inconsistency the nearest place where it isn't consistent
 * @param meanShare the mean of estimate over distance, the goal left out
 * @param search our A* with this heuristic
 * @param manhattan our A* with Manhattan distance, on the same boards
 */
public record Audit(
        String heuristic,
        Board goal,
        int boards,
        int overestimatedCount,
        @Nullable Estimate overestimate,
        @Nullable Inconsistency inconsistency,
        double meanShare,
        SearchCost search,
        SearchCost manhattan) {

    /** A board's estimate beside its true distance. */
    public record Estimate(Board board, int estimate, int distance) {}

    /**
     * An estimate that falls by more than 1 in one move.
     *
     * @param to {@code null} where the fault is an estimate other than 0 for the goal itself
     */
    public record Inconsistency(Estimate from, @Nullable Estimate to) {}

    /** Tells whether it never guesses too high. */
    public boolean admissible() {
        return overestimate == null;
    }

    /** Tells whether it is 0 at the goal and never falls by more than 1 in a move. */
    public boolean consistent() {
        return inconsistency == null;
    }
}
