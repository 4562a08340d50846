package org.tilejudge.reference;

import org.tilejudge.api.Move;

/** A move of the blank from one particular cell to its neighbour. */
record Step(Move move, int from, int to) {

    /** Returns the state after this step. The blank must be in {@link #from}. */
    long apply(long state) {
        return States.slide(state, from, to);
    }
}
