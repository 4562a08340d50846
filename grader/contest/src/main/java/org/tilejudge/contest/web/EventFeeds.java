package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.tilejudge.contest.clics.ClicsCache;
import org.tilejudge.contest.clics.ClicsContest;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/** Streams CLICS event feeds. Each holds a thread, so their number is limited. */
final class EventFeeds implements AutoCloseable {

    private static final int MOST_FOR_EACH_KIND_OF_READER = 25;
    private static final long PAUSE_MILLIS = 250;

    /** A line end this often keeps proxies from cutting the feed off, and finds out that a client has gone. */
    private static final int PAUSES_BETWEEN_LINE_ENDS = 20;

    private final ClicsCache cache;
    private final Map<ClicsContest.Reader, Semaphore> places = new ConcurrentHashMap<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    EventFeeds(ClicsCache cache) {
        this.cache = cache;
    }

    /** Sends all events so far, and then each as it happens, for as long as the client is let in. */
    void stream(Context http, ClicsContest.Reader reader, BooleanSupplier isLetIn) {
        Semaphore free = places.computeIfAbsent(reader, first -> new Semaphore(MOST_FOR_EACH_KIND_OF_READER));
        if (!free.tryAcquire()) {
            throw new Refusal(
                    Refusal.Kind.TOO_OFTEN, Message.of("contest.refusal.feeds", MOST_FOR_EACH_KIND_OF_READER));
        }
        try {
            // Without it, nginx holds events back until its buffer is full.
            http.header("X-Accel-Buffering", "no");
            follow(http.res().getOutputStream(), reader, isLetIn);
        } catch (IOException clientGone) {
            return;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            free.release();
        }
    }

    @Override
    public void close() {
        closed.countDown();
    }

    private void follow(OutputStream out, ClicsContest.Reader reader, BooleanSupplier isLetIn)
            throws IOException, InterruptedException {
        ClicsContest sent = null;
        int pauses = 0;
        do {
            ClicsContest current = cache.current(reader);
            String events = current.equals(sent) ? "" : current.eventsSince(sent);
            sent = current;
            if (!events.isEmpty() || ++pauses % PAUSES_BETWEEN_LINE_ENDS == 0) {
                out.write((events.isEmpty() ? "\n" : events).getBytes(UTF_8));
                out.flush();
            }
        } while (!sent.isComplete() && !closed.await(PAUSE_MILLIS, TimeUnit.MILLISECONDS) && isLetIn.getAsBoolean());
    }
}
