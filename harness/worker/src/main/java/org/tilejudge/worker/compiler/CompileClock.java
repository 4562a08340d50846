package org.tilejudge.worker.compiler;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.Compilation;
import org.tilejudge.worker.wire.CompilerReply;
import org.tilejudge.worker.wire.Outbox;

/** Tells the judge how much processor time a compilation has taken, until that is done. */
final class CompileClock {

    private static final int TICK_MILLIS = 100;

    private final Outbox outbox;
    private boolean isRunning;
    private @Nullable Long startNanos;

    private CompileClock(Outbox outbox) {
        this.outbox = outbox;
    }

    static CompileClock open(Outbox outbox) {
        CompileClock clock = new CompileClock(outbox);
        Thread ticks = new Thread(clock::tickForever, "clock");
        ticks.setDaemon(true);
        ticks.start();
        return clock;
    }

    synchronized void start() {
        isRunning = true;
        startNanos = null;
    }

    /** Sends the result, after which nothing more is said of this request. */
    synchronized void finish(Compilation compilation) {
        isRunning = false;
        outbox.send(new CompilerReply(startNanos == null ? Duration.ZERO : spent(), compilation));
    }

    private void tickForever() {
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
            tick();
        }
    }

    private synchronized void tick() {
        if (isRunning) {
            outbox.send(new CompilerReply(spent(), null));
        }
    }

    /** Counts from the first tick, so that a short compilation never waits for the management classes to load. */
    private Duration spent() {
        long now = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
        if (startNanos == null) {
            startNanos = now;
        }
        return Duration.ofNanos(now - startNanos);
    }
}
