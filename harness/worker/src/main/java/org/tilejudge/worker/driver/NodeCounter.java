package org.tilejudge.worker.driver;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.worker.wire.Nodes;

/** Counts a search's nodes. The thread that made it counts in plain fields, which costs a search next to nothing. */
final class NodeCounter implements SearchListener {

    private final Thread owner = Thread.currentThread();
    private final LongAdder generatedElsewhere = new LongAdder();
    private final LongAdder expandedElsewhere = new LongAdder();
    private final LongAdder prunedElsewhere = new LongAdder();
    private long generated;
    private long expanded;
    private long pruned;

    @Override
    public void generated(Supplier<Board> board, int depth, int f) {
        if (isOwner()) {
            generated++;
        } else {
            generatedElsewhere.increment();
        }
    }

    @Override
    public void expanded(Supplier<Board> board, int depth) {
        if (isOwner()) {
            expanded++;
        } else {
            expandedElsewhere.increment();
        }
    }

    @Override
    public void pruned(Supplier<Board> board, int depth) {
        if (isOwner()) {
            pruned++;
        } else {
            prunedElsewhere.increment();
        }
    }

    Nodes nodes() {
        return new Nodes(
                generated + generatedElsewhere.sum(),
                expanded + expandedElsewhere.sum(),
                pruned + prunedElsewhere.sum());
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOwner() {
        return Thread.currentThread() == owner;
    }
}
