package org.tilejudge.worker.gate;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import org.tilejudge.worker.context.RunContext;

/** Replaces the file methods that a filter of one argument at a time can't make safe. */
public final class FileOperations {

    /** Each mapping takes memory that the heap's limit doesn't see, until a collection frees it. */
    private static final int MOST_MAPPINGS = 1000;

    private FileOperations() {}

    /** For {@code File.renameTo}. */
    public static boolean renameTo(File source, File target) {
        return FilePaths.change(source).renameTo(FilePaths.write(FilePaths.change(target)));
    }

    /** For {@code Files.move}. */
    public static Path move(Path source, Path target, CopyOption[] options) throws IOException {
        return Files.move(FilePaths.change(source), replaced(target), options);
    }

    /** For {@code Files.copy}. */
    public static Path copy(Path source, Path target, CopyOption[] options) throws IOException {
        return Files.copy(FilePaths.read(source), replaced(target), options);
    }

    /** For {@code Files.copy}. */
    public static long copy(InputStream source, Path target, CopyOption[] options) throws IOException {
        return Files.copy(source, replaced(target), options);
    }

    /** For {@code Files.copy}. */
    public static long copy(Path source, OutputStream target) throws IOException {
        return Files.copy(FilePaths.read(source), target);
    }

    /** For {@code FileChannel.open}. */
    public static FileChannel open(Path path, OpenOption[] options) throws IOException {
        OpenOption[] kept = FilePaths.write(options);
        boolean writes = false;
        for (OpenOption option : kept) {
            writes |= option == StandardOpenOption.WRITE || option == StandardOpenOption.APPEND;
        }
        return FileChannel.open(writes ? FilePaths.write(path) : FilePaths.read(path), kept);
    }

    /** For {@code FileChannel.open}. */
    public static FileChannel open(Path path, Set<? extends OpenOption> options, FileAttribute<?>[] attributes)
            throws IOException {
        return open(path, options.toArray(new OpenOption[0]));
    }

    /** For {@code Files.newByteChannel}. */
    public static SeekableByteChannel newByteChannel(Path path, OpenOption[] options) throws IOException {
        return open(path, options);
    }

    /** For {@code Files.newByteChannel}. */
    public static SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>[] attributes) throws IOException {
        return open(path, options, attributes);
    }

    /** For {@code FileChannel.map}. Only a private mapping can hold more than its file does. */
    public static MappedByteBuffer map(FileChannel channel, FileChannel.MapMode mode, long position, long size)
            throws IOException {
        if (mode == FileChannel.MapMode.PRIVATE || RunContext.current().folder().nextNumber() > MOST_MAPPINGS) {
            Trap.forbid("FileChannel.map", "worker.advice.off-heap");
        }
        return channel.map(mode, position, size);
    }

    /** For {@code File.deleteOnExit}: every file is. */
    public static void deleteOnExit(File file) {}

    /** For {@code File.setReadOnly}. Permissions could hide a file from the worker, so none of these changes any. */
    public static boolean setReadOnly(File file) {
        return FilePaths.ask(file).exists();
    }

    /** For {@code File.setReadable}. */
    public static boolean setReadable(File file, boolean permitted) {
        return setReadOnly(file);
    }

    /** For {@code File.setReadable}. */
    public static boolean setReadable(File file, boolean permitted, boolean ownerOnly) {
        return setReadOnly(file);
    }

    /** For {@code File.setWritable}. */
    public static boolean setWritable(File file, boolean permitted) {
        return setReadOnly(file);
    }

    /** For {@code File.setWritable}. */
    public static boolean setWritable(File file, boolean permitted, boolean ownerOnly) {
        return setReadOnly(file);
    }

    /** For {@code File.setExecutable}. */
    public static boolean setExecutable(File file, boolean permitted) {
        return setReadOnly(file);
    }

    /** For {@code File.setExecutable}. */
    public static boolean setExecutable(File file, boolean permitted, boolean ownerOnly) {
        return setReadOnly(file);
    }

    /** For {@code Files.setPosixFilePermissions}. */
    public static Path setPosixFilePermissions(Path path, Set<PosixFilePermission> permissions) throws IOException {
        return FileNames.toRealPath(path, new LinkOption[0]);
    }

    private static Path replaced(Path target) {
        return FilePaths.write(FilePaths.change(target));
    }
}
