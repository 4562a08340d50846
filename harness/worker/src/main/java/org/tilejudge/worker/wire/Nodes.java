package org.tilejudge.worker.wire;

import java.io.IOException;

/** What a search has told its listener. */
public record Nodes(long generated, long expanded, long pruned) {

    /** What a search that reports nothing comes to. */
    public static final Nodes NONE = new Nodes(0, 0, 0);

    static Nodes read(WireReader in) throws IOException {
        return new Nodes(in.number(), in.number(), in.number());
    }

    void write(WireWriter out) {
        out.number(generated).number(expanded).number(pruned);
    }
}
