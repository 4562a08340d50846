package org.tilejudge.judge;

import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;

/**
 * The board on which a test failed.
 *
 * @param board its place in the test's input, from 1
 * @param answer the start of what was given for it, or {@code null} if nothing was
 * @param stop where its moves went wrong, or {@code null} if the fault lies elsewhere
 */
public record Mistake(
        int board,
        Puzzle puzzle,
        @Nullable String answer,
        @Nullable Stop stop) {

    /**
     * The end of a replay that missed the goal.
     *
     * @param played how many moves were legal
     * @param reached the board after them
     */
    public record Stop(int played, Board reached) {}
}
