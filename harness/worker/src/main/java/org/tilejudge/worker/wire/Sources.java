package org.tilejudge.worker.wire;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;

/** The compiler's request: source files in UTF-8, by their path in the submission. */
public record Sources(Map<String, ByteBuffer> files) implements WireMessage {

    /** Reads the request. */
    public static Sources read(WireReader in) throws IOException {
        return new Sources(in.files(content -> ByteBuffer.wrap(content.bytes())));
    }

    @Override
    public void write(WireWriter out) {
        out.files(files);
    }
}
