package org.tilejudge.lab;

import java.util.Optional;
import org.tilejudge.judge.batch.BatchObserver;
import org.tilejudge.judge.search.Search;
import org.tilejudge.worker.wire.Nodes;

/** The numbers of nodes that a search reported to its listener, or was seen to have. */
public record NodeCount(long generated, long expanded, long pruned) {

    /** Returns nothing unless the whole search was seen. */
    static Optional<NodeCount> of(BatchObserver.Seen seen) {
        Search.Counts counts = seen.search().counts();
        return seen.hasEnded() && seen.search().isSeen()
                ? Optional.of(new NodeCount(counts.generated(), counts.expanded(), 0))
                : Optional.empty();
    }

    static NodeCount of(Nodes nodes) {
        return new NodeCount(nodes.generated(), nodes.expanded(), nodes.pruned());
    }
}
