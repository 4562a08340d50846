package org.tilejudge.worker.wire;

import java.io.IOException;
import java.io.OutputStream;

/** Something that one process tells another. */
public interface WireMessage {

    /** Appends this message, with whatever tells it from the others of its family. */
    void write(WireWriter out);

    /** Sends this message in one write. */
    default void sendTo(OutputStream pipe) throws IOException {
        WireWriter out = new WireWriter();
        write(out);
        out.sendTo(pipe);
    }
}
