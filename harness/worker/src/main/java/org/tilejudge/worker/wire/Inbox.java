package org.tilejudge.worker.wire;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A child's requests. It keeps reading while the child is busy, and so sees at once when the judge is gone. */
public final class Inbox<T> {

    private final BlockingQueue<T> requests = new LinkedBlockingQueue<>();

    private Inbox() {}

    /** Starts reading stdin. */
    public static <T> Inbox<T> open(WireReader.Decoder<T> request) {
        Inbox<T> inbox = new Inbox<>();
        Thread reader = new Thread(() -> inbox.fill(request), "inbox");
        reader.setDaemon(true);
        reader.start();
        return inbox;
    }

    /** Waits for the next request. */
    public T take() throws InterruptedException {
        return requests.take();
    }

    private void fill(WireReader.Decoder<T> request) {
        WireReader in =
                new WireReader(new BufferedInputStream(new FileInputStream(FileDescriptor.in)), Integer.MAX_VALUE);
        try {
            while (true) {
                requests.add(request.read(in));
            }
        } catch (IOException judgeIsGone) {
            JudgeGone.halt();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
