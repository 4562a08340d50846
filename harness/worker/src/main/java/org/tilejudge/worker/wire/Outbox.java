package org.tilejudge.worker.wire;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A child's replies, on its real stdout. */
public final class Outbox {

    private static final int MOST_HELD_BYTES = 1 << 13;

    private final OutputStream pipe;

    /** Sends to {@code pipe}. */
    public Outbox(OutputStream pipe) {
        this.pipe = new BufferedOutputStream(pipe, MOST_HELD_BYTES);
    }

    /** Sends a message from any thread. A child whose judge is gone has nothing left to do. */
    public synchronized void send(WireMessage message) {
        try {
            message.sendTo(pipe);
        } catch (IOException judgeIsGone) {
            JudgeGone.halt();
        }
    }

    /** Sends one of very many small messages, at the latest with the next {@link #send}. */
    public synchronized void sendSoon(WireMessage message) {
        WireWriter out = new WireWriter();
        message.write(out);
        try {
            pipe.write(out.toByteArray());
        } catch (IOException judgeIsGone) {
            JudgeGone.halt();
        }
    }
}
