package org.tilejudge.worker.folder;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;

/**
 * Bounds what a test adds to its folder. A deleted file still counts, because a stream that is open can go on filling
 * it. The supervisor measures while the test runs, so nothing here takes a lock.
 */
final class FolderLimits {

    private static final int MOST_MIB = 32;
    private static final int MOST_FILES = 1000;
    private static final Message TOO_MANY = Message.of("worker.folder.files", MOST_FILES);

    /** Files that may have lost their names, by the system's keys for them. */
    private final Map<Object, RandomAccessFile> held = new ConcurrentHashMap<>();

    private final Contents given = measure();
    private volatile boolean lostTrack;

    /** Keeps a file measurable that is about to be deleted, moved or replaced. */
    void hold(File file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
            Object key = attributes.fileKey();
            if (attributes.isDirectory()) {
                // Moves could nest directories deeper than anything can delete.
                lostTrack |= measure().incomplete;
            } else if (key != null && !held.containsKey(key)) {
                held.put(key, new RandomAccessFile(file, "rw"));
            }
        } catch (IOException e) {
            lostTrack |= file.exists();
        }
    }

    /** Tells whether the folder can no longer be measured, so that nothing more may be moved in it. */
    boolean hasLostTrack() {
        return lostTrack;
    }

    /** Returns which limit has been passed, if any. */
    Optional<Message> excess() {
        Contents now = measure();
        if (now.bytes - given.bytes > (long) MOST_MIB << 20) {
            return Optional.of(Message.of("worker.folder.size", MOST_MIB));
        }
        return lostTrack || now.incomplete || now.files - given.files > MOST_FILES
                ? Optional.of(TOO_MANY)
                : Optional.empty();
    }

    /** Frees the space of deleted files. */
    void release() throws IOException {
        for (RandomAccessFile file : held.values()) {
            try (file) {
                file.setLength(0);
            }
        }
    }

    private Contents measure() {
        Contents contents = new Contents();
        try {
            Files.walkFileTree(WorkingDirectory.PATH, contents);
            for (Map.Entry<Object, RandomAccessFile> file : held.entrySet()) {
                contents.add(file.getKey(), file.getValue().length());
            }
        } catch (IOException e) {
            contents.incomplete = true;
        }
        return contents;
    }

    private static final class Contents extends SimpleFileVisitor<Path> {
        /** A sparse file can be so long that a sum overflows. */
        private static final long LONGEST = 1L << 40;

        private final Set<Object> seen = new HashSet<>();
        private long bytes;
        private int files;
        private boolean incomplete;

        void add(@Nullable Object key, long length) {
            if (key == null || seen.add(key)) {
                files++;
                bytes += Math.min(length, LONGEST);
            }
        }

        @Override
        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            add(attributes.fileKey(), 0);
            incomplete |= directory.toString().length()
                    > WorkingDirectory.PATH.toString().length() + 1 + PathNames.MOST_CHARS;
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            add(attributes.fileKey(), attributes.size());
            return FileVisitResult.CONTINUE;
        }

        /** The test may just have deleted it. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            incomplete |=
                    !(failure instanceof NoSuchFileException) && file.toFile().exists();
            return FileVisitResult.CONTINUE;
        }
    }
}
