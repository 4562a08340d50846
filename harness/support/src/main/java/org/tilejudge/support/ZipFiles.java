package org.tilejudge.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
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

    /** Returns the files of a small zip by their names, and fails if it has more of them or more bytes than this. */
    public static Map<String, byte[]> read(byte[] zip, int mostFiles, long mostBytes) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        long room = mostBytes;
        try (ZipFile archive = ZipFile.builder().setByteArray(zip).get()) {
            for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
                try (InputStream in = archive.getInputStream(entry)) {
                    byte[] content = in.readNBytes(Math.toIntExact(room + 1));
                    files.put(entry.getName(), content);
                    room -= content.length;
                }
                if (room < 0 || files.size() > mostFiles) {
                    throw new IOException("the zip is too large");
                }
            }
        }
        return files;
    }

    private static boolean has(Path zip, String entry) {
        try (ZipFile old = ZipFile.builder().setPath(zip).get()) {
            return old.getEntry(entry) != null;
        } catch (IOException noZip) {
            return false;
        }
    }
}
