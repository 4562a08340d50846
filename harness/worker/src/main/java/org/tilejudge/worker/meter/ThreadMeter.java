package org.tilejudge.worker.meter;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The threads that a run has started, by whatever means, the driver's included. */
public final class ThreadMeter {

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final List<Thread> ours = all();
    private final int ourCount;

    /** Takes the threads that are alive now as the worker's own. */
    public ThreadMeter() {
        THREADS.resetPeakThreadCount();
        ourCount = THREADS.getThreadCount();
    }

    /** Returns those that are alive. */
    public List<Thread> alive() {
        List<Thread> threads = all();
        threads.removeIf(this::isOurs);
        return threads;
    }

    /** Returns the most that were alive at once, beside the driver's. */
    public int peak() {
        return THREADS.getPeakThreadCount() - ourCount - 1;
    }

    /** A submission's subclass could override {@code equals}, and none of its code may run on the supervisor. */
    @SuppressWarnings("ReferenceEquality")
    private boolean isOurs(Thread thread) {
        for (Thread own : ours) {
            if (own == thread) {
                return true;
            }
        }
        return false;
    }

    private static List<Thread> all() {
        ThreadGroup root = Thread.currentThread().getThreadGroup().getParent();
        Thread[] threads = new Thread[2 * THREADS.getThreadCount()];
        return new ArrayList<>(Arrays.asList(threads).subList(0, root.enumerate(threads)));
    }
}
