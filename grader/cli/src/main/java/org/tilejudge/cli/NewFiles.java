package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tilejudge.judge.BadInputException;

/** Writes files that aren't there yet: all of them, or none. */
final class NewFiles {
    private NewFiles() {}

    static SortedMap<String, byte[]> encoded(Map<String, String> texts) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        return files;
    }

    static void write(Path folder, Map<String, byte[]> files) {
        files.keySet().forEach(name -> refuseIfInTheWay(folder, folder.resolve(name)));
        files.forEach((name, content) -> write(folder.resolve(name), content));
    }

    private static void refuseIfInTheWay(Path folder, Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(
                    file + " is already there, so nothing was written; choose a folder other than " + folder);
        }
        for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
            if (Files.isRegularFile(parent)) {
                throw new BadInputException(parent + " is a file where a folder belongs, so nothing was written");
            }
        }
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, content, StandardOpenOption.CREATE_NEW);
            PosixFileAttributeView rights = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (rights != null && content.length > 1 && content[0] == '#' && content[1] == '!') {
                rights.setPermissions(PosixFilePermissions.fromString("rwxr-xr-x"));
            }
        } catch (IOException e) {
            throw BadInputException.unusable(file, e);
        }
    }
}
