package org.tilejudge.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Writes files that aren't there yet: all of them, or none. */
public final class NewFiles {
    private NewFiles() {}

    /** Returns texts as UTF-8. */
    public static SortedMap<String, byte[]> encoded(Map<String, String> texts) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        return files;
    }

    /** Writes files by their paths in a folder. */
    public static void write(Path folder, Map<String, byte[]> files) {
        files.keySet().forEach(name -> refuseIfInTheWay(folder, folder.resolve(name)));
        files.forEach((name, content) -> write(folder.resolve(name), content));
    }

    /** Writes files to a folder that is there only while some work is done on it. */
    public static <T> T temporarily(Map<String, byte[]> files, Function<Path, T> work) {
        try {
            Path folder = Files.createTempDirectory("tilejudge");
            try {
                write(folder, files);
                return work.apply(folder);
            } finally {
                UserFiles.discard(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean isScript(byte[] content) {
        return content.length > 1 && content[0] == '#' && content[1] == '!';
    }

    private static void refuseIfInTheWay(Path folder, Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(Message.of("support.file.exists", file, folder));
        }
        for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
            if (Files.isRegularFile(parent)) {
                throw new InputException(Message.of("support.file.not-a-folder", parent));
            }
        }
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, content, StandardOpenOption.CREATE_NEW);
            PosixFileAttributeView rights = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (rights != null && isScript(content)) {
                rights.setPermissions(PosixFilePermissions.fromString("rwxr-xr-x"));
            }
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }
}
