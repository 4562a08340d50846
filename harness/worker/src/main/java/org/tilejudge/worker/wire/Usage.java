package org.tilejudge.worker.wire;

import java.io.IOException;
import java.time.Duration;

/**
 * What a run has used so far.
 *
 * @param spentOnMemory the part of its time that a busy machine stretches most; known only where it ran out of time
 */
public record Usage(Duration cpu, long memoryBytes, Duration spentOnMemory) {

    /** Before anything is measured. */
    public static final Usage NONE = new Usage(Duration.ZERO, 0);

    /** Takes a run that hasn't run out of time. */
    public Usage(Duration cpu, long memoryBytes) {
        this(cpu, memoryBytes, Duration.ZERO);
    }

    static Usage read(WireReader in) throws IOException {
        return new Usage(Duration.ofNanos(in.number()), in.number(), Duration.ofNanos(in.number()));
    }

    void write(WireWriter out) {
        out.number(cpu.toNanos()).number(memoryBytes).number(spentOnMemory.toNanos());
    }
}
