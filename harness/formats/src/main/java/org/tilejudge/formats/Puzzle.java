package org.tilejudge.formats;

import org.tilejudge.api.Board;

/** One question: get from {@code start} to {@code goal}. */
public record Puzzle(Board start, Board goal) {

    /** Refuses boards of different shapes. */
    public Puzzle {
        if (start.rows() != goal.rows() || start.columns() != goal.columns()) {
            throw new IllegalArgumentException("the board is " + start.rows() + "x" + start.columns()
                    + " but the goal is " + goal.rows() + "x" + goal.columns());
        }
    }

    /** Tells whether there is nothing to do. */
    public boolean isSolved() {
        return start.equals(goal);
    }
}
