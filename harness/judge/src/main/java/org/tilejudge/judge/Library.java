package org.tilejudge.judge;

import java.nio.ByteBuffer;
import org.tilejudge.support.Bytes;

/**
 * A jar that the instructor gives every submission.
 *
 * @param name its file's name
 */
public record Library(String name, ByteBuffer jar) {
    /** Copies the bytes. */
    public Library {
        jar = ByteBuffer.wrap(Bytes.of(jar));
    }

    /** Returns a read-only view with a position of its own. */
    @Override
    public ByteBuffer jar() {
        return jar.asReadOnlyBuffer();
    }
}
