package org.tilejudge.contest.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/**
 * A contest's folder, held by one server at a time. The system drops the lock when the process ends, however it does.
 */
public final class ContestFolder implements AutoCloseable {
    /** The database's name in it. */
    public static final String DATABASE = "contest.db";

    private static final String SCRATCH = "incoming.tmp";

    private final Path root;
    private final FileChannel lock;

    /** Makes the folder, readable only by its owner, or takes over that of an earlier run. */
    public ContestFolder(Path root) {
        this.root = root;
        try {
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root);
                if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
                }
            }
            lock = FileChannel.open(root.resolve("contest.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(lock)) {
                lock.close();
                throw new InputException(Message.of("contest.data.in-use", root));
            }
            UserFiles.discard(scratch());
            Files.createDirectories(scratch());
        } catch (IOException e) {
            throw InputErrors.unusable(root, e);
        }
    }

    /** Returns the database's file. */
    public Path database() {
        return root.resolve(DATABASE);
    }

    /** Hands an upload to a reader of files. Its errors then name the upload, and not the temporary file. */
    public <T> T read(String name, byte[] content, Function<Path, T> reader) {
        Path folder = scratch().resolve(UUID.randomUUID().toString());
        // Only the ending tells a reader anything, and the rest may be no name on this system.
        String ending = name.matches("(?s).*\\.\\w{1,5}") ? name.substring(name.lastIndexOf('.')) : "";
        Path file = folder.resolve(folder.getFileName() + ending);
        try {
            Files.createDirectories(folder);
            return reader.apply(Files.write(file, content));
        } catch (InputException e) {
            throw new InputException(
                    withArguments(
                            e.reason(),
                            text -> text.replace(file.toString(), name).replace(UserFiles.name(file), name)),
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            UserFiles.discard(folder);
        }
    }

    /** Returns a folder for what needn't outlast a request. */
    public Path scratch() {
        return root.resolve(SCRATCH);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(lock);
    }

    /** Returns a message with a change made to every argument that is text, at any depth. */
    private static Message withArguments(Message message, UnaryOperator<String> change) {
        return new Message(
                message.key(),
                message.arguments().stream()
                        .map(argument -> {
                            if (argument instanceof Message inner) {
                                return withArguments(inner, change);
                            }
                            return argument instanceof String text ? change.apply(text) : argument;
                        })
                        .toList());
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }
}
