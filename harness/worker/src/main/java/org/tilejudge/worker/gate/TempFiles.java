package org.tilejudge.worker.gate;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.context.RunContext;
import org.tilejudge.worker.folder.WorkingDirectory;

/** Replaces the methods that make temporary files. These lie in the test's folder, and are named alike in every run. */
public final class TempFiles {

    private TempFiles() {}

    /** For {@code File.createTempFile}. */
    public static File createTempFile(String prefix, @Nullable String suffix) throws IOException {
        return createTempFile(prefix, suffix, (File) null);
    }

    /** For {@code File.createTempFile}. */
    public static File createTempFile(String prefix, @Nullable String suffix, @Nullable File directory)
            throws IOException {
        Path parent = directory == null ? WorkingDirectory.PATH : Path.of(directory.getPath());
        return createTempFile(parent, prefix, suffix, new FileAttribute<?>[0]).toFile();
    }

    /** For {@code Files.createTempFile}. */
    public static Path createTempFile(@Nullable String prefix, @Nullable String suffix, FileAttribute<?>[] attributes)
            throws IOException {
        return createTempFile(WorkingDirectory.PATH, prefix, suffix, attributes);
    }

    /** For {@code Files.createTempFile}. */
    public static Path createTempFile(
            Path directory, @Nullable String prefix, @Nullable String suffix, FileAttribute<?>[] attributes)
            throws IOException {
        return Files.createFile(unused(directory, prefix, requireNonNullElse(suffix, ".tmp")));
    }

    /** For {@code Files.createTempDirectory}. */
    public static Path createTempDirectory(@Nullable String prefix, FileAttribute<?>[] attributes) throws IOException {
        return createTempDirectory(WorkingDirectory.PATH, prefix, attributes);
    }

    /** For {@code Files.createTempDirectory}. */
    public static Path createTempDirectory(Path directory, @Nullable String prefix, FileAttribute<?>[] attributes)
            throws IOException {
        return Files.createDirectory(unused(directory, prefix, ""));
    }

    private static Path unused(Path directory, @Nullable String prefix, String suffix) {
        Path path;
        do {
            int number = RunContext.current().folder().nextNumber();
            path = FilePaths.make(directory.resolve(requireNonNullElse(prefix, "") + number + suffix));
        } while (Files.exists(path));
        return path;
    }
}
