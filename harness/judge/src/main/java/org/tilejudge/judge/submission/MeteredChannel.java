package org.tilejudge.judge.submission;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Lets only so many bytes be read. It bounds the work on a zip whose directory is huge, or whose entries overlap. */
final class MeteredChannel implements SeekableByteChannel {
    private final SeekableByteChannel bytes;
    private long allowed;

    MeteredChannel(SeekableByteChannel bytes, long allowed) {
        this.bytes = bytes;
        this.allowed = allowed;
    }

    /** Sets how many may be read from now on. */
    void allow(long count) {
        allowed = count;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (allowed < 0) {
            throw new IOException("more was read than a sound zip needs");
        }
        int count = bytes.read(target);
        allowed -= Math.max(count, 0);
        return count;
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public long position() throws IOException {
        return bytes.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        bytes.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return bytes.size();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return bytes.isOpen();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
