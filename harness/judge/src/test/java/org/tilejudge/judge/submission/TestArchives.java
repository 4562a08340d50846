package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Makes archives in memory. */
final class TestArchives {
    private TestArchives() {}

    /** Takes each path, which may repeat, and then its text or bytes. */
    static byte[] zip(Object... pathsAndContents) throws IOException {
        return zipIn(UTF_8, pathsAndContents);
    }

    static byte[] zipIn(Charset names, Object... pathsAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.setEncoding(names.name());
            for (int at = 0; at < pathsAndContents.length; at += 2) {
                zip.putArchiveEntry(new ZipArchiveEntry((String) pathsAndContents[at]));
                Object content = pathsAndContents[at + 1];
                zip.write(content instanceof byte[] raw ? raw : ((String) content).getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    static byte[] pack(String format, Map<String, String> files) throws IOException {
        if (format.equals("7z")) {
            SeekableInMemoryByteChannel file = new SeekableInMemoryByteChannel();
            long size;
            try (SevenZOutputFile archive = new SevenZOutputFile(file)) {
                for (Map.Entry<String, String> each : files.entrySet()) {
                    SevenZArchiveEntry entry = new SevenZArchiveEntry();
                    entry.setName(each.getKey());
                    archive.putArchiveEntry(entry);
                    archive.write(each.getValue().getBytes(UTF_8));
                    archive.closeArchiveEntry();
                }
                archive.finish();
                size = file.size();
            }
            return Arrays.copyOf(file.array(), (int) size);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream out = format.equals("tar")
                ? bytes
                : new CompressorStreamFactory().createCompressorOutputStream(format, bytes);
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out, UTF_8.name())) {
            for (Map.Entry<String, String> each : files.entrySet()) {
                byte[] content = each.getValue().getBytes(UTF_8);
                TarArchiveEntry entry = new TarArchiveEntry(each.getKey());
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }
}
