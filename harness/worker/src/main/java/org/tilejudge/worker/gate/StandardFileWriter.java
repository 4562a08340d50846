package org.tilejudge.worker.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** Stands in for {@code new FileWriter(FileDescriptor.out)}. */
final class StandardFileWriter extends FileWriter {

    private final Writer target;

    /** Writes the run's stdout or stderr. */
    @SuppressWarnings("DefaultCharset") // The superclass writes nothing.
    StandardFileWriter(FileDescriptor descriptor) {
        super(new FileDescriptor());
        target = new OutputStreamWriter(new StandardFileOutputStream(descriptor), UTF_8);
    }

    @Override
    public void write(int character) throws IOException {
        target.write(character);
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        target.write(text, offset, length);
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        target.write(text, offset, length);
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
