package org.tilejudge.worker.gate;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;

/** The channel of stdout or stderr. As on a pipe, it can only be written to in order. */
final class StandardOutputChannel extends FileChannel {

    private final WritableByteChannel target;

    StandardOutputChannel(OutputStream stream) {
        target = Channels.newChannel(stream);
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        return target.write(bytes);
    }

    @Override
    public long write(ByteBuffer[] buffers, int offset, int length) throws IOException {
        long written = 0;
        for (int index = offset; index < offset + length; index++) {
            written += write(buffers[index]);
        }
        return written;
    }

    @Override
    public void force(boolean metadata) {}

    @Override
    protected void implCloseChannel() throws IOException {
        target.close();
    }

    @Override
    public int read(ByteBuffer into) {
        throw new NonReadableChannelException();
    }

    @Override
    public long read(ByteBuffer[] into, int offset, int length) {
        throw new NonReadableChannelException();
    }

    @Override
    public int read(ByteBuffer into, long position) {
        throw new NonReadableChannelException();
    }

    @Override
    public long transferTo(long position, long count, WritableByteChannel to) {
        throw new NonReadableChannelException();
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long position, long size) {
        throw new NonReadableChannelException();
    }

    @Override
    public int write(ByteBuffer bytes, long position) throws IOException {
        throw illegalSeek();
    }

    @Override
    public long position() throws IOException {
        throw illegalSeek();
    }

    @Override
    public FileChannel position(long position) throws IOException {
        throw illegalSeek();
    }

    @Override
    public long size() throws IOException {
        throw illegalSeek();
    }

    @Override
    public FileChannel truncate(long size) throws IOException {
        throw illegalSeek();
    }

    @Override
    public long transferFrom(ReadableByteChannel from, long position, long count) throws IOException {
        throw illegalSeek();
    }

    @Override
    public FileLock lock(long position, long size, boolean shared) throws IOException {
        throw illegalSeek();
    }

    @Override
    public FileLock tryLock(long position, long size, boolean shared) throws IOException {
        throw illegalSeek();
    }

    private static IOException illegalSeek() {
        return new IOException("Illegal seek");
    }
}
