package org.tilejudge.worker.context;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.tilejudge.worker.steps.StepCounter;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;

/** Forwards what a submission prints to the judge in pieces, so that output takes none of its memory. */
final class OutputForwarder extends OutputStream {

    private static final int PIECE = 8 * 1024;

    // The submission can hold this stream, and so its monitor; the supervisor must never wait for that.
    private final Object lock = new Object();
    private final ByteBuffer pending = ByteBuffer.allocate(PIECE);
    private final Reply.Output.Stream stream;
    private final Outbox outbox;
    private final Runnable onOverflow;
    private final long limitBytes;
    private long room;
    private volatile boolean sealed;

    OutputForwarder(Reply.Output.Stream stream, long limitBytes, Outbox outbox, Runnable onOverflow) {
        this.stream = stream;
        this.limitBytes = limitBytes;
        this.room = limitBytes;
        this.outbox = outbox;
        this.onOverflow = onOverflow;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        // When a piece is sent depends on the clock, so none of this may count as steps.
        StepCounter.pause();
        if (!sealed && take(bytes, offset, length) < length) {
            onOverflow.run();
        }
        StepCounter.resume();
    }

    long taken() {
        synchronized (lock) {
            return limitBytes - room;
        }
    }

    void seal() {
        sealed = true;
    }

    void drain() {
        synchronized (lock) {
            if (pending.position() > 0) {
                outbox.send(new Reply.Output(stream, pending.duplicate().flip()));
                pending.clear();
            }
        }
    }

    private int take(byte[] bytes, int offset, int length) {
        synchronized (lock) {
            int taken = (int) Math.min(length, room);
            room -= taken;
            for (int done = 0; done < taken; ) {
                int count = Math.min(taken - done, pending.remaining());
                pending.put(bytes, offset + done, count);
                done += count;
                if (!pending.hasRemaining()) {
                    drain();
                }
            }
            return taken;
        }
    }
}
