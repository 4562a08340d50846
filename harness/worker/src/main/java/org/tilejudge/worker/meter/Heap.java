package org.tilejudge.worker.meter;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The Serial collector's spaces, and what of them is the worker's own. */
public final class Heap {

    /**
     * More garbage than this is collected before a run. Collecting after every run would cost more than a light run
     * does.
     */
    private static final long MOST_GARBAGE_BYTES = 4 << 20;

    /** A little over the limit, so that nine tenths of it fit the old space as one array. */
    private static final double ROOM = 1.05;

    private static final int FILLER_BYTES = 16 << 10;
    private static final int MOST_WAITS_FOR_THE_JIT = 50;
    private static final long WAIT_NANOS = 10_000_000;

    private final MemoryPoolMXBean eden = named(ManagementFactory.getMemoryPoolMXBeans(), "Eden Space");
    private final MemoryPoolMXBean survivor = named(ManagementFactory.getMemoryPoolMXBeans(), "Survivor Space");
    private final MemoryPoolMXBean tenured = named(ManagementFactory.getMemoryPoolMXBeans(), "Tenured Gen");
    private final GarbageCollectorMXBean young = collector("Copy");
    private final GarbageCollectorMXBean full = collector("MarkSweepCompact");

    @SuppressWarnings("UnusedVariable") // It only has to stay alive.
    private byte[] ballast = new byte[0];

    @SuppressWarnings("UnusedVariable") // Storing it keeps the JIT compiler from leaving the allocation out.
    private volatile byte @Nullable [] filler;

    private final long mostKept;
    private WeakReference<ClassLoader> lastRun = new WeakReference<>(null);
    private long ours;

    /** Takes the bytes that a run may keep, which is {@code Long.MAX_VALUE} where the heap holds the whole limit. */
    public Heap(long mostKept) {
        this.mostKept = mostKept;
    }

    long mostKept() {
        return mostKept;
    }

    /** Fills whatever the heap has beyond the limit: its size is rounded, and the worker's share differs by JDK. */
    public void fit(long limitBytes) {
        if (!isExact()) {
            ours = inUse();
            return;
        }
        settle();
        ballast = new byte[(int) Math.max(0, Runtime.getRuntime().maxMemory() - ours - (long) (ROOM * limitBytes))];
        settle();
    }

    /** Tells whether it holds the whole limit. One that doesn't decides no verdict, and so needs less care. */
    private boolean isExact() {
        return mostKept == Long.MAX_VALUE;
    }

    /** Collects, and takes what is left as the worker's own. */
    private void settle() {
        System.gc();
        ours = inUse();
    }

    /** Sees to it that earlier runs have left too little to matter under this limit. */
    public void tidy(long limitBytes) {
        if (used() > (isExact() ? Math.min(MOST_GARBAGE_BYTES, limitBytes / 16) : limitBytes / 8)) {
            settle();
        }
    }

    /** Notes the class loader of a run that starts. */
    public void startRun(ClassLoader loader) {
        lastRun = new WeakReference<>(loader);
    }

    /** Collects until the last run's classes and statics are gone. The JIT compiler holds those that it works on. */
    void collectLastRun(Runnable fullCollection) {
        fullCollection.run();
        for (int waits = 0; waits < MOST_WAITS_FOR_THE_JIT && !lastRun.refersTo(null); waits++) {
            LockSupport.parkNanos(WAIT_NANOS);
            fullCollection.run();
        }
    }

    /** Sets off a young collection. No API does, so this fills the young space. */
    void collectYoung() {
        long before = youngCollections() + fullCollections();
        while (youngCollections() + fullCollections() == before) {
            filler = new byte[FILLER_BYTES];
            filler = null;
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
