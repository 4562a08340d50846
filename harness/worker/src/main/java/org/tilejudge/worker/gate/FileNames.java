package org.tilejudge.worker.gate;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.tilejudge.worker.context.FileUrl;

/** Replaces the methods that turn one name of a file into another. The JDK's own would look at the disk anywhere. */
public final class FileNames {

    private static final String SCHEME = "file";

    private FileNames() {}

    /** For {@code File.getCanonicalFile}. */
    public static File getCanonicalFile(File file) throws IOException {
        try {
            return Path.of(file.getPath()).toAbsolutePath().normalize().toFile();
        } catch (InvalidPathException e) {
            throw new IOException("Invalid file path", e);
        }
    }

    /** For {@code File.getCanonicalPath}. */
    public static String getCanonicalPath(File file) throws IOException {
        return getCanonicalFile(file).getPath();
    }

    /** For {@code Path.toRealPath}. */
    public static Path toRealPath(Path path, LinkOption[] options) throws IOException {
        Path located = FilePaths.ask(path);
        if (!Files.exists(located)) {
            throw new NoSuchFileException(path.toString());
        }
        return located.toAbsolutePath().normalize();
    }

    /** For {@code File.toURI}. */
    public static URI toURI(File file) {
        return FileUrl.uri(null, new File(file.getPath()), FilePaths.ask(file).isDirectory() ? "/" : "");
    }

    /** For {@code Path.toUri}. */
    public static URI toUri(Path path) {
        return FileUrl.uri("", path.toFile(), Files.isDirectory(FilePaths.ask(path)) ? "/" : "");
    }

    /** For {@code Path.of}. Any other scheme would lead to another file system. */
    public static Path of(URI uri) {
        if (!SCHEME.equalsIgnoreCase(uri.getScheme())) {
            throw new FileSystemNotFoundException("Provider \"" + uri.getScheme() + "\" not installed");
        }
        return new File(uri).toPath();
    }

    /** For {@code Paths.get}. */
    public static Path get(URI uri) {
        return of(uri);
    }

    /** For {@code URI.toURL}. */
    public static URL toURL(URI uri) {
        if (!SCHEME.equalsIgnoreCase(uri.getScheme())) {
            Trap.forbid("URI.toURL", "worker.advice.network");
        }
        return FileUrl.of(uri, () -> new FileInputStream(FilePaths.read(new File(uri))));
    }

    /** Filters {@code new URL}. Libraries try a missing file's name as an address, and the JDK then throws. */
    public static String withoutScheme(String address) {
        if (address.contains(":")) {
            Trap.forbid("new URL", "worker.advice.network");
        }
        return address;
    }
}
