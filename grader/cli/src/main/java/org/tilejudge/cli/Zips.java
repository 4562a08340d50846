package org.tilejudge.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.zip.ZipFile;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.internal.io.Places;

/** Writes a zip whole or not at all, and never over one of another kind. */
final class Zips {
    private Zips() {}

    /** Replaces a file only if it is a zip with the entry {@code mark}, as an earlier one of ours would be. */
    static void write(Path zip, String mark, Map<String, byte[]> files) {
        if (Files.exists(zip) && !has(zip, mark)) {
            throw new BadInputException(zip + " is something else and would be replaced; name another file");
        }
        try {
            replace(zip, files);
        } catch (IOException e) {
            throw BadInputException.unusable(zip, e);
        }
    }

    private static void replace(Path zip, Map<String, byte[]> files) throws IOException {
        Path folder = Files.createTempDirectory(
                Files.createDirectories(requireNonNull(zip.toAbsolutePath().getParent())), ".tilejudge");
        try {
            Path draft = folder.resolve("draft.zip");
            try (FileSystem inside =
                    FileSystems.newFileSystem(draft, Map.of("create", true, "enablePosixFileAttributes", true))) {
                NewFiles.write(inside.getPath("/"), files);
            }
            Files.move(draft, zip, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Places.discard(folder);
        }
    }

    private static boolean has(Path zip, String entry) {
        try (ZipFile old = new ZipFile(zip.toFile())) {
            return old.getEntry(entry) != null;
        } catch (IOException noZip) {
            return false;
        }
    }
}
