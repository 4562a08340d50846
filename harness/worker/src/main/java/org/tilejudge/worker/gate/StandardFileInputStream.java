package org.tilejudge.worker.gate;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.RunContext;

/** Stands in for {@code new FileInputStream(FileDescriptor.in)}, which programs use for fast input. */
final class StandardFileInputStream extends FileInputStream {

    private final InputStream stdin = RunContext.current().console().stdin();
    private @Nullable FileChannel channel;

    /** Reads the run's stdin. The real descriptor carries the judge's messages, so it is never touched. */
    StandardFileInputStream() {
        super(new FileDescriptor());
    }

    /** The rest of the input becomes a file, so that it can be sized and mapped as when stdin is redirected. */
    @Override
    public synchronized FileChannel getChannel() {
        try {
            if (channel == null) {
                channel = new FileInputStream(FilePaths.read(FilePaths.STDIN)).getChannel();
            }
            return channel;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int read() throws IOException {
        return stdin.read();
    }

    @Override
    public int read(byte[] into) throws IOException {
        return stdin.read(into);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return stdin.read(into, offset, length);
    }

    @Override
    public byte[] readAllBytes() throws IOException {
        return stdin.readAllBytes();
    }

    @Override
    public byte[] readNBytes(int length) throws IOException {
        return stdin.readNBytes(length);
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
        return stdin.transferTo(out);
    }

    @Override
    public long skip(long count) throws IOException {
        return stdin.skip(count);
    }

    @Override
    public int available() throws IOException {
        return stdin.available();
    }
}
