package org.tilejudge.api;

import java.util.List;
import java.util.Optional;

/**
 * Solves sliding puzzles. The judge makes one instance for each test, with the constructor that takes no arguments, and
 * calls it once for each of the test's boards.
 */
public interface Solver {

    /**
     * Returns the blank's moves from {@code start} to {@code goal}: an empty list if they are the same board, and
     * {@link Optional#empty()} if no moves lead there.
     */
    Optional<List<Move>> solve(Board start, Board goal);

    /** Solves the same way and tells {@code listener} about the search. Override it to have your search drawn. */
    default Optional<List<Move>> solve(Board start, Board goal, SearchListener listener) {
        return solve(start, goal);
    }
}
