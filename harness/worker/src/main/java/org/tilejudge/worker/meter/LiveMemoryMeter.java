package org.tilejudge.worker.meter;

import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.Task;

/**
 * Measures the most that a run keeps alive, at a cost in time that only a run of its own can bear.
 *
 * <p>What is alive can't be more than what is in use. So the submission's own threads look at the heap as they
 * allocate, and collect whenever its use has passed the peak so far by a margin. The true peak is then less than that
 * margin above the figure, however short the run and however much garbage it makes.
 */
public final class LiveMemoryMeter {
    private static final double MARGIN_SHARE = 0.06;

    /** The margin starts fine, for small searches, and widens with each collection, for those that make garbage. */
    private static final long FIRST_MARGIN_BYTES = 8 << 10;

    private static final long MARGIN_STEP_BYTES = 2 << 10;
    private static final long WIDEST_MARGIN_BYTES = 192 << 10;

    /**
     * A look takes as long as making a node, so a busy site looks only now and then. What it allocates between looks is
     * a small share of what it has allocated before.
     */
    private static final int PASSES_THAT_ALL_LOOK = 4096;

    private static final int PASSES_PER_LOOK = 64;

    /** Sites beyond these share their counts. */
    private static final int SITES = 1 << 15;

    private static @Nullable LiveMemoryMeter current;

    private final Heap heap;
    private final CpuMeter cpu;
    private final int[] passes = new int[SITES];
    private final long baseline;
    private long leastMargin = FIRST_MARGIN_BYTES;
    private volatile long peak;
    private volatile long margin = FIRST_MARGIN_BYTES;

    private LiveMemoryMeter(Heap heap, CpuMeter cpu) {
        this.heap = heap;
        this.cpu = cpu;
        heap.collectLastRun(cpu::collectForFree);
        this.baseline = heap.live();
    }

    /** Starts the meter that a task asks for, or none, before any of the run's threads starts. */
    public static @Nullable LiveMemoryMeter open(Task task, Heap heap, CpuMeter cpu) {
        // The last one's counts are not to be part of the baseline.
        current = null;
        current = task instanceof Task.Measure ? new LiveMemoryMeter(heap, cpu) : null;
        return current;
    }

    /** Returns the meter of the run that goes on, if that is measured. */
    public static @Nullable LiveMemoryMeter current() {
        return current;
    }

    /** A thread has passed a place that may have allocated. Threads may lose each other's counts, which is harmless. */
    public void passed(int site) {
        int count = ++passes[site & (SITES - 1)];
        if ((count % PASSES_PER_LOOK == 0 || (count > 0 && count < PASSES_THAT_ALL_LOOK)) && mayHaveGrown()) {
            collect();
        }
    }

    /** Returns the most that was found alive, in bytes. */
    public long peak() {
        return peak;
    }

    private boolean mayHaveGrown() {
        return heap.used() - baseline > peak + margin;
    }

    /** A young collection is ten times cheaper than a full one, and mostly shows that the growth was garbage. */
    private synchronized void collect() {
        if (!mayHaveGrown()) {
            return;
        }
        heap.collectYoung();
        if (heap.survived() - baseline > peak + margin * 3 / 4) {
            cpu.collectForFree();
            peak = Math.max(peak, heap.live() - baseline);
        }
        leastMargin = Math.min(WIDEST_MARGIN_BYTES, leastMargin + MARGIN_STEP_BYTES);
        margin = Math.max(leastMargin, (long) (MARGIN_SHARE * peak));
    }
}
