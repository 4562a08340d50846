package org.tilejudge.judge;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Budget;

/**
 * What one test may use.
 *
 * @param time processor time of the submission's threads and their garbage collection
 * @param memory what it may keep alive
 * @param output what it may print on stdout
 * @param threads how many it may have started and alive at once
 * @param steps how many bytecode instructions may run for it, or {@code null} for any number
 */
public record Limits(
        Duration time,
        Size memory,
        Size output,
        int threads,
        @Nullable Long steps) {

    /** The longest time limit. */
    public static final Duration LONGEST = Duration.ofHours(1);

    /** The largest memory limit. */
    public static final Size LARGEST = Size.mib(16384);

    /** 3 seconds, 256 MiB, 8 MiB of output and 64 threads. */
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(3), Size.mib(256), Size.mib(8), 64, null);

    /** Refuses limits that can't be held. */
    public Limits {
        require(time.compareTo(Duration.ofMillis(10)) >= 0 && time.compareTo(LONGEST) <= 0, "judge.limit.time");
        require(memory.bytes() >= Size.mib(16).bytes() && memory.bytes() <= LARGEST.bytes(), "judge.limit.memory");
        require(output.bytes() > 0 && output.bytes() <= Size.mib(256).bytes(), "judge.limit.output");
        require(threads >= 0 && threads <= 1024, "judge.limit.thread");
        require(steps == null || (steps >= 1 && steps <= Budget.ANY_STEPS), "judge.limit.step");
    }

    /** Returns these limits with another time. */
    public Limits withTime(Duration other) {
        return new Limits(other, memory, output, threads, steps);
    }

    /** Returns these limits with another memory. */
    public Limits withMemory(Size other) {
        return new Limits(time, other, output, threads, steps);
    }

    /** Returns these limits with another output. */
    public Limits withOutput(Size other) {
        return new Limits(time, memory, other, threads, steps);
    }

    /** Returns these limits with another number of threads. */
    public Limits withThreads(int other) {
        return new Limits(time, memory, output, other, steps);
    }

    /** Returns these limits with a limit on steps. */
    public Limits withSteps(long other) {
        return new Limits(time, memory, output, threads, other);
    }

    private static void require(boolean holds, String refusalKey) {
        if (!holds) {
            throw BadInputException.of(Message.of(refusalKey));
        }
    }
}
