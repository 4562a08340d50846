package org.tilejudge.reference;

import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;

/** Tells a listener about states. With {@link SearchListener#NONE} a call is one comparison and allocates nothing. */
final class Reporter {

    private final Grid grid;
    private final SearchListener listener;
    private final boolean heard;

    @SuppressWarnings("ReferenceEquality") // NONE is known by its identity.
    Reporter(Grid grid, SearchListener listener) {
        this.grid = grid;
        this.listener = listener;
        heard = listener != SearchListener.NONE;
    }

    void round(int limit) {
        listener.round(limit);
    }

    void generated(long state, int depth, int f) {
        if (heard) {
            listener.generated(new LazyBoard(grid, state), depth, f);
        }
    }

    void expanded(long state, int depth) {
        if (heard) {
            listener.expanded(new LazyBoard(grid, state), depth);
        }
    }

    void pruned(long state, int depth) {
        if (heard) {
            listener.pruned(new LazyBoard(grid, state), depth);
        }
    }

    private record LazyBoard(Grid grid, long state) implements Supplier<Board> {
        @Override
        public Board get() {
            return grid.unpack(state);
        }
    }
}
