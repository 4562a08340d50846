package org.tilejudge.worker.gate;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import org.tilejudge.worker.context.Console;
import org.tilejudge.worker.context.RunContext;

/** Stands in for {@code new FileOutputStream(FileDescriptor.out)}, which programs use for fast output. */
final class StandardFileOutputStream extends FileOutputStream {

    private final OutputStream target;

    /** Writes the run's stdout or stderr. The real descriptor carries the worker's messages, so it is never touched. */
    @SuppressWarnings("ReferenceEquality")
    StandardFileOutputStream(FileDescriptor descriptor) {
        super(new FileDescriptor());
        Console console = RunContext.current().console();
        target = descriptor == FileDescriptor.out ? console.stdout() : console.stderr();
    }

    @Override
    public FileChannel getChannel() {
        return new StandardOutputChannel(target);
    }

    @Override
    public void write(int b) throws IOException {
        target.write(b);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        target.write(bytes);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        target.write(bytes, offset, length);
    }
}
