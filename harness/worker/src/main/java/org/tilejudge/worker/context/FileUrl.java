package org.tilejudge.worker.context;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import org.jspecify.annotations.Nullable;

/** A URL that names a file, opens what it was made with, and can lead nowhere else. */
public final class FileUrl extends URLStreamHandler {

    private final Content content;

    /** What a URL leads to. */
    public interface Content {
        /** Opens it. */
        InputStream open() throws IOException;
    }

    private FileUrl(Content content) {
        this.content = content;
    }

    /** Returns a URL with the path of this URI. */
    public static URL of(URI uri, Content content) {
        try {
            return new URL("file", "", -1, requireNonNullElse(uri.getRawPath(), ""), new FileUrl(content));
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a file's URI without a look at the disk. With an empty authority it starts with three slashes. */
    public static URI uri(@Nullable String authority, File file, String ending) {
        String path = file.getAbsolutePath().replace(File.separatorChar, '/');
        try {
            return new URI(
                    "file",
                    authority,
                    (path.startsWith("/") ? "" : "/").concat(path).concat(ending),
                    null,
                    null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    protected URLConnection openConnection(URL url) {
        return new URLConnection(url) {
            @Override
            public void connect() {}

            @Override
            public InputStream getInputStream() throws IOException {
                return content.open();
            }
        };
    }
}
