package org.tilejudge.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets a server close in good order when its process is stopped. It is a try's first resource, and so closes last. */
final class Shutdown implements AutoCloseable {
    private static final int SECONDS_TO_CLOSE = 10;

    private final CountDownLatch closed = new CountDownLatch(1);

    /** Returns when the process is told to end, and holds that end back until this is closed. */
    void await() {
        CountDownLatch told = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            told.countDown();
            await(closed, SECONDS_TO_CLOSE);
        }));
        await(told, Long.MAX_VALUE);
    }

    /** An interrupt is one more way of being told to stop, and mustn't then cut the closing short. */
    private static boolean await(CountDownLatch latch, long seconds) {
        try {
            return latch.await(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException stop) {
            return false;
        }
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
