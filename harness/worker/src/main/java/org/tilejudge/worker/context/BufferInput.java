package org.tilejudge.worker.context;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Reads a buffer, and leaves it as it is for the next run. */
sealed class BufferInput extends InputStream permits ProgramInput {

    final ByteBuffer bytes;
    private volatile boolean readPastEnd;

    BufferInput(ByteBuffer bytes) {
        this.bytes = bytes.duplicate();
    }

    synchronized InputStream takeRest() {
        InputStream rest = new BufferInput(bytes);
        bytes.position(bytes.limit());
        return rest;
    }

    boolean wasReadPastEnd() {
        return readPastEnd;
    }

    @Override
    public synchronized int read() {
        return isAtEnd() ? -1 : Byte.toUnsignedInt(bytes.get());
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length > 0 && isAtEnd()) {
            return -1;
        }
        int count = Math.min(length, bytes.remaining());
        bytes.get(into, offset, count);
        return count;
    }

    @Override
    public synchronized int available() {
        return bytes.remaining();
    }

    // The real System.in is buffered, so programs may count on marks.
    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public synchronized void mark(int readLimit) {
        bytes.mark();
    }

    @Override
    public synchronized void reset() {
        bytes.reset();
    }

    /** A read is about to take bytes. */
    void beforeRead() {}

    private boolean isAtEnd() {
        beforeRead();
        if (!bytes.hasRemaining()) {
            readPastEnd = true;
        }
        return !bytes.hasRemaining();
    }
}
