package org.tilejudge.api;

/** Guesses how far a board is from the goal. A* finds shortest paths with one that never guesses too high. */
public interface Heuristic {

    /** Returns a guess at the fewest moves from {@code board} to {@code goal}. */
    int estimate(Board board, Board goal);
}
