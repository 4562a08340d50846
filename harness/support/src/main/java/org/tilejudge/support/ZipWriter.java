package org.tilejudge.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Map;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes a zip to a stream. It is whole only after {@link #finish}, so one that was cut short can't pass for whole. */
public final class ZipWriter {

    private static final int PLAIN_FILE = 0100644;
    private static final int EXECUTABLE = 0100755;
    private static final int LINK = 0120777;

    /** Early, and still a time that a zip can hold in every zone. */
    private static final LocalDateTime NO_DATE = LocalDateTime.of(1980, 2, 1, 0, 0);

    private final ZipArchiveOutputStream zip;
    private boolean undated;

    /** Starts a zip. The stream stays the caller's to close. */
    public ZipWriter(OutputStream out) {
        zip = new ZipArchiveOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** Starts a zip whose bytes follow from its files alone, whenever it is written. */
    public static ZipWriter undated(OutputStream out) {
        ZipWriter writer = new ZipWriter(out);
        writer.undated = true;
        return writer;
    }

    /** Writes a whole zip of these files, by their paths. */
    public static void write(Map<String, byte[]> files, OutputStream out) throws IOException {
        new ZipWriter(out).addAll("", files).finish();
    }

    /** Adds a file. A script is made executable. */
    public ZipWriter add(String path, byte[] content) throws IOException {
        return add(path, NewFiles.isScript(content) ? EXECUTABLE : PLAIN_FILE, new ByteArrayInputStream(content));
    }

    /** Adds a file of any size. The stream stays open. */
    public ZipWriter add(String path, InputStream content) throws IOException {
        return add(path, PLAIN_FILE, content);
    }

    /** Adds a symbolic link that leads nowhere. */
    public ZipWriter addLink(String path) throws IOException {
        return add(path, LINK, InputStream.nullInputStream());
    }

    /** Adds a file of text, in UTF-8. */
    public ZipWriter add(String path, String text) throws IOException {
        return add(path, text.getBytes(UTF_8));
    }

    /** Adds files, each with this in front of its path. */
    public ZipWriter addAll(String prefix, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            add(prefix + file.getKey(), file.getValue());
        }
        return this;
    }

    /** Writes the zip's directory. */
    public void finish() throws IOException {
        zip.finish();
        zip.flush();
    }

    private ZipWriter add(String path, int mode, InputStream content) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(path);
        entry.setUnixMode(mode);
        if (undated) {
            entry.setTime(NO_DATE.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        }
        zip.putArchiveEntry(entry);
        content.transferTo(zip);
        zip.closeArchiveEntry();
        return this;
    }

    /** Returns a zip of these files. */
    public static byte[] bytes(Map<String, byte[]> files) {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try {
            write(files, zip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return zip.toByteArray();
    }
}
