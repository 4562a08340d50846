package org.tilejudge.worker.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;

/** Stands in for {@code new FileReader(FileDescriptor.in)}. */
final class StandardFileReader extends FileReader {

    private final Reader stdin;

    /** Reads the run's stdin. */
    @SuppressWarnings("DefaultCharset") // The superclass reads nothing.
    StandardFileReader() {
        super(new FileDescriptor());
        stdin = new InputStreamReader(new StandardFileInputStream(), UTF_8);
    }

    @Override
    public int read() throws IOException {
        return stdin.read();
    }

    @Override
    public int read(CharBuffer into) throws IOException {
        return stdin.read(into);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        return stdin.read(into, offset, length);
    }

    @Override
    public boolean ready() throws IOException {
        return stdin.ready();
    }
}
