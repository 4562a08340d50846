package org.tilejudge.reference;

import org.tilejudge.api.Move;

/** A move of the blank from one particular cell to its neighbour. */
record Step(Move move, int from, int to) {

    /** Returns the state after this step. The blank must be in {@link #from}. */
    long apply(long state) {
        int tile = States.tile(state, to);
        return state - States.place(tile, to) + States.place(tile, from);
    }
}
