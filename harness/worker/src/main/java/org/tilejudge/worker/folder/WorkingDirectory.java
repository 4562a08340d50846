package org.tilejudge.worker.folder;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** The directory that the judge has started this worker in. Each test finds it empty. */
public final class WorkingDirectory {

    /** Where it is. */
    public static final Path PATH = Path.of("").toAbsolutePath();

    private static final int MOST_REMOVALS = 5;

    /** A run that only trains a class data archive starts in the user's own directory, and must delete nothing. */
    private static volatile boolean claimed;

    private WorkingDirectory() {}

    /** Takes the directory as the worker's own. */
    public static void claim() {
        if (!isEmpty()) {
            throw new IllegalStateException("a worker needs an empty working directory");
        }
        claimed = true;
        Runtime.getRuntime().addShutdownHook(new Thread(WorkingDirectory::remove));
    }

    /** Deletes all that it holds, and tells whether that worked. Windows deletes no file that is still open. */
    public static boolean empty() {
        if (!claimed || isEmpty()) {
            return true;
        }
        try {
            Files.walkFileTree(PATH, new Eraser());
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Deletes the directory itself, when there is no judge left to. A test may still be making files. */
    public static void remove() {
        int tries = 0;
        while (claimed && tries++ < MOST_REMOVALS) {
            if (empty() && PATH.toFile().delete()) {
                return;
            }
        }
    }

    /** The first file at a path stays. One that this system can't hold is missing, as it would be from a copy. */
    static void put(String path, ByteBuffer content) {
        String relative = PathNames.inside(path);
        if (relative == null || PathNames.file(relative).exists()) {
            return;
        }
        if (path.endsWith("/")) {
            PathNames.file(relative).mkdirs();
            return;
        }
        PathNames.file(PathNames.directory(relative)).mkdirs();
        // A channel would close if the test has interrupted its own thread.
        try (OutputStream out = new FileOutputStream(PathNames.file(relative))) {
            ByteBuffer rest = content.duplicate();
            byte[] piece = new byte[Math.min(rest.remaining(), 1 << 14)];
            while (rest.hasRemaining()) {
                int count = Math.min(piece.length, rest.remaining());
                rest.get(piece, 0, count);
                out.write(piece, 0, count);
            }
        } catch (IOException e) {
            PathNames.file(relative).delete();
        }
    }

    private static boolean isEmpty() {
        String[] names = PATH.toFile().list();
        return names != null && names.length == 0;
    }

    private static final class Eraser extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            if (attributes.isRegularFile()) {
                // A stream that the test left open would keep the space.
                new FileOutputStream(file.toFile()).close();
            }
            Files.delete(file);
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException failure) throws IOException {
            if (!directory.equals(PATH)) {
                Files.delete(directory);
            }
            return FileVisitResult.CONTINUE;
        }
    }
}
