package org.tilejudge.worker.gate;

import java.lang.management.RuntimeMXBean;
import java.lang.management.ThreadMXBean;
import org.tilejudge.worker.context.RunContext;

/** Replaces the management methods that would change the worker's own meters, or tell its age for the run's. */
public final class Meters {

    private Meters() {}

    /** For {@code RuntimeMXBean.getStartTime}. */
    public static long getStartTime(RuntimeMXBean runtime) {
        return RunContext.current().startMillis();
    }

    /** For {@code RuntimeMXBean.getUptime}. */
    public static long getUptime(RuntimeMXBean runtime) {
        return System.currentTimeMillis() - getStartTime(runtime);
    }

    /** For {@code ThreadMXBean.setThreadCpuTimeEnabled}. It is always on. */
    public static void setThreadCpuTimeEnabled(ThreadMXBean threads, boolean on) {}

    /** For {@code ThreadMXBean.setThreadAllocatedMemoryEnabled}. It is always on. */
    public static void setThreadAllocatedMemoryEnabled(com.sun.management.ThreadMXBean threads, boolean on) {}

    /** For {@code ThreadMXBean.setThreadContentionMonitoringEnabled}. Its figures can't be read. */
    public static void setThreadContentionMonitoringEnabled(ThreadMXBean threads, boolean on) {}

    /** For {@code ThreadMXBean.resetPeakThreadCount}. The limit on threads goes by that peak. */
    public static void resetPeakThreadCount(ThreadMXBean threads) {}
}
