package org.tilejudge.formats;

import java.util.List;
import org.tilejudge.api.Move;

/** What a submission says about one puzzle. */
public sealed interface Answer {

    /** There is no path. */
    record Unreachable() implements Answer {}

    /** These moves lead to the goal. */
    record Moves(List<Move> moves) implements Answer {}

    /** A shortest path has this many moves. */
    record Length(int length) implements Answer {}
}
