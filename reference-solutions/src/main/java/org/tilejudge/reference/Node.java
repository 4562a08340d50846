package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tilejudge.api.Move;

/** A board in a best-first search, with the way that led to it. */
sealed interface Node {

    long state();

    int depth();

    /** Returns the depth plus the heuristic's guess at the rest. */
    int f();

    /** Returns how many nodes were made before this one, which settles ties. */
    int serial();

    /** Returns the moves from the root to here. */
    default List<Move> path() {
        List<Move> moves = new ArrayList<>();
        for (Node node = this; node instanceof Child child; node = child.parent()) {
            moves.add(child.move());
        }
        Collections.reverse(moves);
        return moves;
    }

    record Root(long state, int depth, int f) implements Node {
        @Override
        public int serial() {
            return 0;
        }
    }

    record Child(long state, int depth, int f, int serial, Node parent, Move move) implements Node {}
}
