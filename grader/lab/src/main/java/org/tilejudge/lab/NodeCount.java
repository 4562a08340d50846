package org.tilejudge.lab;

import org.tilejudge.worker.wire.Nodes;

/** The numbers of nodes that a search reported to its listener. */
public record NodeCount(long generated, long expanded, long pruned) {

    static NodeCount of(Nodes nodes) {
        return new NodeCount(nodes.generated(), nodes.expanded(), nodes.pruned());
    }
}
