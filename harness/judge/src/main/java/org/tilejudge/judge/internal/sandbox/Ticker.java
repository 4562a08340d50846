package org.tilejudge.judge.internal.sandbox;

import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * Calls a check ten times a second until it is closed. Callers count ticks, so time for which the machine is suspended
 * doesn't count.
 */
final class Ticker implements AutoCloseable {

    static final Duration TICK = Duration.ofMillis(100);

    private static final ScheduledThreadPoolExecutor CLOCK =
            new ScheduledThreadPoolExecutor(1, daemons("tilejudge-clock"));

    private final Runnable check;
    private final ScheduledFuture<?> ticks;
    private boolean closed;

    Ticker(Runnable check) {
        this.check = check;
        this.ticks = CLOCK.scheduleWithFixedDelay(this::tick, TICK.toMillis(), TICK.toMillis(), TimeUnit.MILLISECONDS);
    }

    static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Once this returns, no check is running or will run. */
    @Override
    public synchronized void close() {
        closed = true;
        ticks.cancel(false);
    }

    private synchronized void tick() {
        if (!closed) {
            check.run();
        }
    }
}
