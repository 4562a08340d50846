package org.tilejudge.formats;

import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** One question: get from {@code start} to {@code goal}. */
public record Puzzle(Board start, Board goal) {

    /** Refuses boards of different shapes. */
    public Puzzle {
        if (start.rows() != goal.rows() || start.columns() != goal.columns()) {
            throw new FormatException(
                    Message.of("format.shapes-differ", start.rows(), start.columns(), goal.rows(), goal.columns()));
        }
    }

    /** Tells whether there is nothing to do. */
    public boolean isSolved() {
        return start.equals(goal);
    }
}
