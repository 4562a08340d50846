package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.HiddenFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.ZipWriter;

/**
 * Turns a 7z or a tar into a temporary zip. They can be read only from start to end, and as a zip they meet the same
 * rules as one. The first bytes tell the format, since students rename archives.
 */
final class Repacker {
    private static final int HEAD_BYTES = 512;
    private static final int MOST_DECODER_KIB = 300 << 10;
    /** What an entry is charged besides its content, so that empty ones are bounded too. */
    private static final int ENTRY_BYTES = 4096;

    private final Charset names;
    private final Size most;
    private final Predicate<String> isShown;
    private final Set<String> damaged = new HashSet<>();
    private long unpacked;

    private interface Format {
        void copyTo(ZipWriter zip) throws IOException;
    }

    /** All archives that it is given may together unpack to {@code most}. Clutter comes out empty. */
    Repacker(Charset names, Size most) {
        this(names, most, path -> false);
    }

    private Repacker(Charset names, Size most, Predicate<String> isShown) {
        this.isShown = isShown;
        this.names = names;
        this.most = most;
    }

    /** Returns one that also copies the clutter that a person may look at, such as documents and tests. */
    static Repacker keepingDocuments(Charset names, Size most) {
        return new Repacker(names, most, path -> !HiddenFiles.isHidden(path));
    }

    /** Returns the paths of the last archive's clutter that could not be copied whole. */
    Set<String> damaged() {
        return Set.copyOf(damaged);
    }

    /** Returns the same bytes if they are neither 7z nor tar. */
    SeekableByteChannel asZip(String name, SeekableByteChannel bytes) throws IOException {
        damaged.clear();
        byte[] head = Channels.newInputStream(bytes).readNBytes(HEAD_BYTES);
        bytes.position(0);
        if (new String(head, UTF_8).startsWith("Rar!")) {
            throw BadInputException.of(Message.of("submission.rar", name));
        }
        if (ZipArchiveInputStream.matches(head, head.length)) {
            return bytes;
        }
        if (SevenZFile.matches(head, head.length)) {
            return repacked(name, zip -> copy7z(name, bytes, zip));
        }
        boolean isTar = TarArchiveInputStream.matches(head, head.length)
                || GzipCompressorInputStream.matches(head, head.length)
                || BZip2CompressorInputStream.matches(head, head.length)
                || XZCompressorInputStream.matches(head, head.length);
        return isTar ? repacked(name, zip -> copyTar(name, decompressed(head, bytes), zip)) : bytes;
    }

    private static SeekableByteChannel repacked(String name, Format format) throws IOException {
        SeekableByteChannel copy = ListedFile.temporary();
        try {
            ZipWriter zip = new ZipWriter(new BufferedOutputStream(Channels.newOutputStream(copy)));
            format.copyTo(zip);
            zip.finish();
            return copy.position(0);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw refusal(name, e);
        }
    }

    /** On damaged input the library throws unchecked exceptions too. */
    private static BadInputException refusal(String name, Exception cause) {
        if (cause instanceof InputException refused) {
            return BadInputException.of(refused);
        }
        if (cause instanceof IOException fault && InputErrors.isDiskFull(fault)) {
            return BadInputException.unusable(name, fault);
        }
        Message reason = cause instanceof PasswordRequiredException
                ? Message.of("submission.archive.encrypted", name)
                : Message.of("submission.archive.damaged", name, Message.reasonOf(cause));
        return BadInputException.of(new InputException(reason, cause));
    }

    private void copy7z(String name, SeekableByteChannel bytes, ZipWriter zip) throws IOException {
        try (SevenZFile archive = SevenZFile.builder()
                .setSeekableByteChannel(bytes)
                .setMaxMemoryLimitKiB(MOST_DECODER_KIB)
                .get()) {
            for (SevenZArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                // The upper half of the attributes is the Unix mode.
                boolean isLink = (entry.getWindowsAttributes() >>> 28) == 0xA;
                charge(name, entry.getSize());
                if (isLink) {
                    zip.addLink(entry.getName());
                } else {
                    copy(entry, archive.getInputStream(entry), zip);
                }
            }
        }
    }

    private void copyTar(String name, InputStream bytes, ZipWriter zip) throws IOException {
        try (TarArchiveInputStream archive = new TarArchiveInputStream(bytes, names.name())) {
            for (TarArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                charge(name, entry.getRealSize());
                if (entry.isSymbolicLink() || entry.isLink()) {
                    zip.addLink(entry.getName());
                } else {
                    copy(entry, archive, zip);
                }
            }
            // A compressed stream's checksum is at its end.
            bytes.readNBytes(1 << 20);
        }
    }

    private void copy(ArchiveEntry entry, InputStream content, ZipWriter zip) throws IOException {
        if (entry.isDirectory()) {
            return;
        }
        String path = Archive.plain(entry.getName());
        if (FileRole.of(path) != FileRole.CLUTTER) {
            zip.add(entry.getName(), content);
        } else {
            zip.add(entry.getName(), isShown.test(path) ? untilDamaged(path, content) : InputStream.nullInputStream());
        }
    }

    /** A damaged report mustn't keep the code beside it from being judged. */
    private InputStream untilDamaged(String path, InputStream content) {
        return new ProxyInputStream(content) {
            @Override
            public int read(byte[] buffer, int offset, int length) {
                try {
                    return in.read(buffer, offset, length);
                } catch (IOException | RuntimeException e) {
                    damaged.add(path);
                    return -1;
                }
            }
        };
    }

    /** An entry that is refused is not unpacked, so it takes no room from the next archive. */
    private void charge(String name, long size) {
        long total = unpacked + ENTRY_BYTES + Math.min(size, most.bytes());
        if (total > most.bytes()) {
            throw BadInputException.of(Message.of("submission.limit.repacked", name, most));
        }
        unpacked = total;
    }

    private static InputStream decompressed(byte[] head, SeekableByteChannel bytes) throws IOException {
        InputStream in = new BufferedInputStream(Channels.newInputStream(bytes));
        if (GzipCompressorInputStream.matches(head, head.length)) {
            return GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get();
        }
        if (XZCompressorInputStream.matches(head, head.length)) {
            return XZCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .setMemoryLimitKiB(MOST_DECODER_KIB)
                    .get();
        }
        return BZip2CompressorInputStream.matches(head, head.length) ? new BZip2CompressorInputStream(in, true) : in;
    }
}
