package org.tilejudge.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipFile;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.internal.io.Places;

/** Writes a zip whole or not at all, and never over one of another kind. */
final class Zips {
    private Zips() {}

    interface Maker {
        /** Writes a zip at a path where there is nothing yet. */
        void make(Path draft) throws IOException;
    }

    /** Replaces a file only if it is a zip with this entry, as an earlier one of ours would be. */
    static void replace(Path zip, String mark, Maker maker) throws IOException {
        if (Files.exists(zip) && !has(zip, mark)) {
            throw new BadInputException(zip + " is something else and would be replaced; name another file");
        }
        Path folder =
                Files.createTempDirectory(Files.createDirectories(requireNonNull(zip.toAbsolutePath().getParent())), ".tilejudge");
        try {
            Path draft = folder.resolve("draft.zip");
            maker.make(draft);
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
