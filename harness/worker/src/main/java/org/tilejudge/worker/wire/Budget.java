package org.tilejudge.worker.wire;

import java.io.IOException;
import java.time.Duration;

/**
 * Where the worker ends a run.
 *
 * @param cpu the submission's threads and their garbage collection
 * @param waiting the time for which all its threads sleep or block
 * @param steps heeded by a counting worker only
 */
public record Budget(Duration cpu, Duration waiting, long memoryBytes, long outputBytes, int threads, long steps) {

    /** More steps than any run can take. */
    public static final long ANY_STEPS = 1_000_000_000_000_000_000L;

    static Budget read(WireReader in) throws IOException {
        return new Budget(
                Duration.ofNanos(in.number()),
                Duration.ofNanos(in.number()),
                in.number(),
                in.number(),
                in.integer(),
                in.number());
    }

    void write(WireWriter out) {
        out.number(cpu.toNanos())
                .number(waiting.toNanos())
                .number(memoryBytes)
                .number(outputBytes)
                .integer(threads)
                .number(steps);
    }
}
