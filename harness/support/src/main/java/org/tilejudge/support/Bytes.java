package org.tilejudge.support;

import java.nio.ByteBuffer;

/** Buffers as arrays. */
public final class Bytes {

    private Bytes() {}

    /** Copies what remains in a buffer, and leaves the buffer as it is. */
    public static byte[] of(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }
}
