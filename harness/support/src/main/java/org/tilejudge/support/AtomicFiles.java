package org.tilejudge.support;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Replaces a file so that a reader, or a run after a crash, finds either the old one or the new one. */
public final class AtomicFiles {

    private AtomicFiles() {}

    /** Writes a draft beside the file, and then moves it there. */
    public static void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        replace(file, requireNonNull(file.toAbsolutePath().getParent()), content);
    }

    /** Replaces a file that can't be made again, and returns only when the disk has it. */
    public static void store(Path file, Path drafts, byte[] content) throws IOException {
        replace(file, drafts, out -> out.write(content), StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        // Only there can a folder be opened, and only there need it be.
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
                folder.force(true);
            }
        }
    }

    /** Writes a draft in a folder on the same disk, and then moves it to the file's place. */
    public static void replace(Path file, Path drafts, IOConsumer<OutputStream> content, OpenOption... options)
            throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        // Not createTempFile, whose files only their owner may read.
        Path draft = drafts.resolve(".draft-" + UUID.randomUUID());
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft, options))) {
                content.accept(out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
