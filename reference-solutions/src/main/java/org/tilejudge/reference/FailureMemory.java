package org.tilejudge.reference;

/**
 * Remembers where a deepening search has failed. A board's <em>budget</em> is the moves left to it: the round's limit
 * less its depth. A board that failed with some budget fails with every smaller one too.
 */
interface FailureMemory {

    /** Called before each round. */
    default void startRound(int limit) {}

    /** Tells whether the board has already failed with at least this budget, which is 1 or more. */
    boolean rulesOut(int rank, int budget);

    void remember(int rank, int budget);
}
