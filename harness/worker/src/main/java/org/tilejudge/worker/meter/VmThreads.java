package org.tilejudge.worker.meter;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.Map;

/** The clocks of HotSpot's own threads. No public API has them; the worker's jar exports the one that does. */
final class VmThreads {

    /** The Serial collector does all its work on this thread. */
    private static final String COLLECTOR = "VM Thread";

    private static final Object BEAN;
    private static final Method CPU_TIMES;

    static {
        try {
            BEAN = Class.forName("sun.management.ManagementFactoryHelper")
                    .getMethod("getHotspotThreadMBean")
                    .invoke(null);
            CPU_TIMES = Class.forName("sun.management.HotspotThreadMBean").getMethod("getInternalThreadCpuTimes");
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the worker needs a HotSpot JVM, such as OpenJDK's or Temurin's", e);
        }
    }

    /** Nanoseconds of processor time. */
    record CpuTimes(long collector, long all) {}

    private VmThreads() {}

    static CpuTimes read() {
        try {
            Map<?, ?> times = (Map<?, ?>) CPU_TIMES.invoke(BEAN);
            long all = 0;
            for (Object time : times.values()) {
                all += (Long) time;
            }
            return new CpuTimes((Long) requireNonNull(times.get(COLLECTOR)), all);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
