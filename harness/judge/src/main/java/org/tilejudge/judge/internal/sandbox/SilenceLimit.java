package org.tilejudge.judge.internal.sandbox;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Kills a child that has said nothing for a minute, so that nobody waits for it forever. */
final class SilenceLimit implements AutoCloseable {

    private static final long MOST_TICKS = Duration.ofMinutes(1).dividedBy(Ticker.TICK);

    private final AtomicInteger ticks = new AtomicInteger();
    private final Ticker ticker;

    SilenceLimit(ChildJvm child) {
        ticker = new Ticker(() -> {
            if (ticks.incrementAndGet() > MOST_TICKS) {
                child.kill();
            }
        });
    }

    void heard() {
        ticks.set(0);
    }

    @Override
    public void close() {
        ticker.close();
    }
}
