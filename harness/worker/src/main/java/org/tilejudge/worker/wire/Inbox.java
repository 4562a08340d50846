package org.tilejudge.worker.wire;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A child's requests. It keeps reading while the child is busy, and so sees at once when the judge is gone. */
public final class Inbox {

    private final BlockingQueue<Object> requests = new LinkedBlockingQueue<>();

    private Inbox() {}

    /** Starts reading stdin: one {@code first} request, then any number of {@code later} ones. */
    public static Inbox open(WireReader.Decoder<?> first, WireReader.Decoder<?> later) {
        Inbox inbox = new Inbox();
        Thread reader = new Thread(() -> inbox.fill(first, later), "inbox");
        reader.setDaemon(true);
        reader.start();
        return inbox;
    }

    /** Waits for the next request. */
    public <T> T take(Class<T> type) throws InterruptedException {
        return type.cast(requests.take());
    }

    private void fill(WireReader.Decoder<?> first, WireReader.Decoder<?> later) {
        WireReader in =
                new WireReader(new BufferedInputStream(new FileInputStream(FileDescriptor.in)), Integer.MAX_VALUE);
        try {
            requests.add(first.read(in));
            while (true) {
                requests.add(later.read(in));
            }
        } catch (IOException judgeIsGone) {
            JudgeGone.halt();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
