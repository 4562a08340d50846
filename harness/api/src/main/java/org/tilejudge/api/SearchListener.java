package org.tilejudge.api;

import java.util.function.Supplier;

/**
 * Hears what a search does, so that it can be counted and drawn. What it hears is shown and never scored.
 *
 * <pre>{@code
 * listener.expanded(() -> board, depth);
 * for (Move move : board.moves()) {
 *     Board next = board.move(move);
 *     if (seen.add(next)) {
 *         listener.generated(() -> next, depth + 1, depth + 1);
 *     }
 * }
 * }</pre>
 *
 * <p>Boards come as suppliers so that a search on packed states builds a {@link Board} only when one is wanted. A
 * listener asks during the call or not at all. Any thread may call.
 */
public interface SearchListener {

    /** Hears nothing. A search that compares its listener with this one can skip reporting altogether. */
    SearchListener NONE = new SearchListener() {};

    /** A deepening search starts again, with this limit on depth or on f. */
    default void round(int limit) {}

    /**
     * The search made a node. Its parent is the board that this thread last expanded at {@code depth - 1}; without one
     * it is a root.
     *
     * @param f what the search orders or bounds its nodes by: the depth, unless it has a heuristic
     */
    default void generated(Supplier<Board> board, int depth, int f) {}

    /** The search is about to make this node's children. */
    default void expanded(Supplier<Board> board, int depth) {}

    /** The search drops a node that it made, because a bound or an earlier failure shows that it leads nowhere. */
    default void pruned(Supplier<Board> board, int depth) {}
}
