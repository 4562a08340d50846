package org.tilejudge.worker.meter;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.List;

/** The Serial collector's spaces, and what of them is the worker's own. */
public final class Heap {

    /**
     * More garbage than this is collected before a run. Collecting after every run would cost more than a light run
     * does.
     */
    private static final long MOST_GARBAGE_BYTES = 4 << 20;

    /** A little over the limit, so that nine tenths of it fit the old space as one array. */
    private static final double ROOM = 1.05;

    private final MemoryPoolMXBean eden = named(ManagementFactory.getMemoryPoolMXBeans(), "Eden Space");
    private final MemoryPoolMXBean survivor = named(ManagementFactory.getMemoryPoolMXBeans(), "Survivor Space");
    private final MemoryPoolMXBean tenured = named(ManagementFactory.getMemoryPoolMXBeans(), "Tenured Gen");
    private final GarbageCollectorMXBean young = collector("Copy");
    private final GarbageCollectorMXBean full = collector("MarkSweepCompact");

    @SuppressWarnings("UnusedVariable") // It only has to stay alive.
    private byte[] ballast = new byte[0];

    private long ours;

    /** Fills whatever the heap has beyond the limit: its size is rounded, and the worker's share differs by JDK. */
    public void fit(long limitBytes) {
        settle();
        ballast = new byte[(int) Math.max(0, Runtime.getRuntime().maxMemory() - ours - (long) (ROOM * limitBytes))];
        settle();
    }

    /** Collects, and takes what is left as the worker's own. */
    private void settle() {
        System.gc();
        ours = inUse();
    }

    /** Sees to it that earlier runs have left too little to matter under this limit. */
    public void tidy(long limitBytes) {
        if (used() > Math.min(MOST_GARBAGE_BYTES, limitBytes / 16)) {
            settle();
        }
    }

    /** Returns the bytes in use beyond the worker's own, garbage included. */
    long used() {
        return inUse() - ours;
    }

    /** What has outlived a young collection, or was too large for the young space. */
    long survived() {
        return tenured.getUsage().getUsed() + survivor.getUsage().getUsed() - ours;
    }

    /** What the last full collection found alive. */
    long live() {
        return tenured.getCollectionUsage().getUsed()
                + eden.getCollectionUsage().getUsed()
                + survivor.getCollectionUsage().getUsed()
                - ours;
    }

    long youngCollections() {
        return young.getCollectionCount();
    }

    long fullCollections() {
        return full.getCollectionCount();
    }

    private static long inUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static MemoryPoolMXBean named(List<MemoryPoolMXBean> pools, String name) {
        for (MemoryPoolMXBean pool : pools) {
            if (pool.getName().equals(name)) {
                return pool;
            }
        }
        throw new IllegalStateException("the worker needs the Serial collector");
    }

    private static GarbageCollectorMXBean collector(String name) {
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            if (collector.getName().equals(name)) {
                return collector;
            }
        }
        throw new IllegalStateException("the worker needs the Serial collector");
    }
}
