package org.tilejudge.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipFile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Writes a zip whole or not at all, and never over one of another kind. */
public final class ZipFiles {
    private ZipFiles() {}

    /** Replaces a file only if it is a zip with the entry {@code mark}, as an earlier one of ours would be. */
    public static void write(Path zip, String mark, Map<String, byte[]> files) {
        if (Files.exists(zip) && !has(zip, mark)) {
            throw new InputException(Message.of("support.zip.foreign", zip));
        }
        try {
            AtomicFiles.replace(zip, out -> ZipWriter.write(files, out));
        } catch (IOException e) {
            throw InputErrors.unusable(zip, e);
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
