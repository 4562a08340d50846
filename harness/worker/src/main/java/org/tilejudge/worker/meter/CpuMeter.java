package org.tilejudge.worker.meter;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * The processor time of a submission's threads and of their garbage collection. The JIT compiler, the supervisor and
 * the driver's own work are left out, and so is waiting for a core, which is why load doesn't change the figure.
 */
public final class CpuMeter {

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean PROCESS =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    private final long supervisor = Thread.currentThread().getId();
    private final long threadsStarted = THREADS.getTotalStartedThreadCount();
    private final long processAtStart = PROCESS.getProcessCpuTime();
    private final long supervisorAtStart = THREADS.getCurrentThreadCpuTime();
    private final VmThreads.CpuTimes vmAtStart = VmThreads.read();

    private long driver;
    private long driverTotal;
    private long charged;
    private long enteredAt = -1;
    private long uncharged;
    private int boardsDone;

    /** The driver's thread is about to call the submission. */
    public synchronized void enter() {
        driver = Thread.currentThread().getId();
        enteredAt = THREADS.getCurrentThreadCpuTime();
    }

    /** The driver's thread is back from the submission. */
    public synchronized void leave() {
        driverTotal = THREADS.getCurrentThreadCpuTime();
        charged += driverTotal - enteredAt;
        enteredAt = -1;
    }

    /** Stops the clock within a charged call. Only the driver's own thread has a clock that can be stopped. */
    public <T> T uncharged(Supplier<T> work) {
        if (!isCharging(Thread.currentThread())) {
            return work.get();
        }
        leave();
        try {
            return work.get();
        } finally {
            enter();
        }
    }

    /** Tells whether this is the driver's thread, within a call of the submission. */
    private synchronized boolean isCharging(Thread thread) {
        return enteredAt >= 0 && thread.getId() == driver;
    }

    /** The driver is done with one board of a batch. */
    public synchronized void nextBoard() {
        boardsDone++;
    }

    /** Returns how many boards of a batch are done. */
    public synchronized int boardsDone() {
        return boardsDone;
    }

    /** Collects garbage for our own purposes, at no charge. */
    public void collectForFree() {
        long before = VmThreads.read().collector();
        System.gc();
        long spent = VmThreads.read().collector() - before;
        synchronized (this) {
            uncharged += spent;
        }
    }

    /** Returns the time charged so far. */
    public synchronized Duration used() {
        VmThreads.CpuTimes vm = VmThreads.read();
        long driverNow = driver == 0 ? 0 : Math.max(driverTotal, THREADS.getThreadCpuTime(driver));
        long inside = enteredAt < 0 ? 0 : Math.max(0, driverNow - enteredAt);
        long collector = vm.collector() - vmAtStart.collector() - uncharged;
        return Duration.ofNanos(charged + inside + collector + otherThreads(vm, driverNow));
    }

    /** Returns how much of that went to collecting, and to the system, which mostly hands out pages for a run. */
    public synchronized Duration spentOnMemory() {
        long system = driver == 0 ? 0 : THREADS.getThreadCpuTime(driver) - THREADS.getThreadUserTime(driver);
        return Duration.ofNanos(VmThreads.read().collector() - vmAtStart.collector() - uncharged + Math.max(0, system));
    }

    /**
     * A thread that has ended takes its clock with it, so the submission's further threads are what remains of the
     * process's time. That clock ticks in hundredths of a second, so it is read only when there were any.
     */
    private long otherThreads(VmThreads.CpuTimes vm, long driverNow) {
        if (THREADS.getTotalStartedThreadCount() - threadsStarted <= 1) {
            return 0;
        }
        long known = vm.all() - vmAtStart.all() + THREADS.getThreadCpuTime(supervisor) - supervisorAtStart + driverNow;
        return Math.max(0, PROCESS.getProcessCpuTime() - processAtStart - known);
    }
}
