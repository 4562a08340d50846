package org.tilejudge.worker.context;

import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.ByteBuffer;

/** A URL that opens a buffer and can lead nowhere else. */
final class MemoryUrl extends URLStreamHandler {

    private final ByteBuffer content;

    private MemoryUrl(ByteBuffer content) {
        this.content = content;
    }

    static URL of(String name, ByteBuffer content) {
        try {
            return new URL(SubmissionLoader.NAME, "", -1, "/" + name, new MemoryUrl(content));
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected URLConnection openConnection(URL url) {
        return new URLConnection(url) {
            @Override
            public void connect() {}

            @Override
            public InputStream getInputStream() {
                return new BufferInput(content);
            }
        };
    }
}
