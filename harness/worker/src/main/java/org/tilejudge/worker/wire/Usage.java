package org.tilejudge.worker.wire;

import java.io.IOException;
import java.time.Duration;

/** What a run has used so far. */
public record Usage(Duration cpu, long memoryBytes) {

    /** Before anything is measured. */
    public static final Usage NONE = new Usage(Duration.ZERO, 0);

    static Usage read(WireReader in) throws IOException {
        return new Usage(Duration.ofNanos(in.number()), in.number());
    }

    void write(WireWriter out) {
        out.number(cpu.toNanos()).number(memoryBytes);
    }
}
