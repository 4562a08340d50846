package org.tilejudge.worker.meter;

/**
 * Estimates the most that a run keeps alive. The heap's size enforces the limit; this only reports.
 *
 * <p>Only a full collection tells live data from garbage, and one takes as long as a light test. So the estimate is
 * what outlived the young collections, until the heap looks nearly full. From then on it comes from full collections
 * alone, so that garbage never passes for being close to the limit.
 */
public final class MemoryMeter {

    private static final double NEARLY_FULL = 0.8;

    /** Our collections take at most a fifth of the wall clock. */
    private static final int REST_FACTOR = 4;

    private final Heap heap;
    private final CpuMeter cpu;
    private final long limitBytes;
    private final long usedAtStart;
    private final long collectionsAtStart;

    private long fullCollections;
    private long allocated;
    private long survived;
    private long confirmed;
    private boolean probed;
    private long restUntil = System.nanoTime();

    /** Starts measuring. */
    public MemoryMeter(Heap heap, CpuMeter cpu, long limitBytes) {
        this.heap = heap;
        this.cpu = cpu;
        this.limitBytes = limitBytes;
        this.usedAtStart = heap.used();
        this.fullCollections = heap.fullCollections();
        this.collectionsAtStart = fullCollections + heap.youngCollections();
    }

    /** Takes a sample of a run that goes on. */
    public void watch() {
        if (heap.used() > Math.max(confirmed, (long) (NEARLY_FULL * limitBytes))
                && System.nanoTime() - restUntil >= 0) {
            probe();
        }
        sample();
    }

    /** Tells whether more than the limit is alive right now: a run that thrashes there is out of memory, not slow. */
    public boolean isOverLimit() {
        if (heap.used() <= limitBytes) {
            return false;
        }
        probe();
        return heap.live() > limitBytes;
    }

    /** Returns the estimate so far, in bytes. */
    public long peak() {
        sample();
        return probed ? confirmed : Math.max(confirmed, Math.max(allocated, survived));
    }

    /** Tells whether a heap that can't hold the whole limit has more than it is good for. */
    public boolean hasOutgrownTheHeap() {
        return Math.max(confirmed, survived) > heap.mostKept();
    }

    private void probe() {
        long began = System.nanoTime();
        cpu.collectForFree();
        long ended = System.nanoTime();
        restUntil = ended + REST_FACTOR * (ended - began);
        probed = true;
    }

    private void sample() {
        long full = heap.fullCollections();
        if (full > fullCollections) {
            fullCollections = full;
            confirmed = Math.max(confirmed, heap.live());
        }
        if (full + heap.youngCollections() == collectionsAtStart) {
            allocated = heap.used() - usedAtStart;
        } else {
            allocated = 0;
            survived = Math.max(survived, heap.survived());
        }
    }
}
