package org.tilejudge.support;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.ThreadUtils;

/** Replaces a file so that a reader, or a run after a crash, finds either the old one or the new one. */
public final class AtomicFiles {

    private static final int TRIES_ON_WINDOWS = 10;
    private static final Duration PAUSE = Duration.ofMillis(50);

    private AtomicFiles() {}

    /** Writes a draft beside the file, and then moves it there. */
    public static void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        replace(file, requireNonNull(file.toAbsolutePath().getParent()), content);
    }

    /** Replaces a file that can't be made again, and returns only when the disk has it. */
    public static void store(Path file, Path drafts, byte[] content) throws IOException {
        replaceBy(file, drafts, draft -> {
            Files.write(draft, content);
            // On macOS only force gets past the drive's own cache, and SYNC doesn't.
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
        });
        // Only there can a folder be opened, and only there need it be.
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
                folder.force(true);
            }
        }
    }

    /** Writes a draft in a folder on the same disk, and then moves it to the file's place. */
    public static void replace(Path file, Path drafts, IOConsumer<OutputStream> content) throws IOException {
        replaceBy(file, drafts, draft -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.accept(out);
            }
        });
    }

    private static void replaceBy(Path file, Path drafts, IOConsumer<Path> writer) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        // Not createTempFile, whose files only their owner may read.
        Path draft = drafts.resolve(".draft-" + UUID.randomUUID());
        try {
            writer.accept(draft);
            move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Windows refuses while anybody has either file open, as a virus scanner or an indexer does for a moment. */
    private static void move(Path draft, Path file) throws IOException {
        for (int tries = SystemUtils.IS_OS_WINDOWS ? TRIES_ON_WINDOWS : 1; ; tries--) {
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException refused) {
                if (tries == 1) {
                    throw refused;
                }
                ThreadUtils.sleepQuietly(PAUSE);
            }
        }
    }
}
