package org.tilejudge.worker.wire;

import java.io.IOException;
import java.io.OutputStream;

/** A child's replies, on its real stdout. */
public final class Outbox {

    private final OutputStream pipe;

    /** Sends to {@code pipe}. */
    public Outbox(OutputStream pipe) {
        this.pipe = pipe;
    }

    /** Sends a message from any thread. A child whose judge is gone has nothing left to do. */
    public synchronized void send(WireMessage message) {
        try {
            message.sendTo(pipe);
        } catch (IOException judgeIsGone) {
            JudgeGone.halt();
        }
    }
}
