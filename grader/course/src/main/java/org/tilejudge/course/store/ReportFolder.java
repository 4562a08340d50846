package org.tilejudge.course.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOPredicate;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.Digests;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/** The folder that a class's grades go to, held by one run at a time. */
public final class ReportFolder implements AutoCloseable {
    private static final String STATE = ".tilejudge";

    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final Path lockFile;
    private final FileChannel lock;
    private final Set<Path> written = ConcurrentHashMap.newKeySet();
    private final Queue<Message> obstacles = new ConcurrentLinkedQueue<>();

    /**
     * Makes the folder, or takes over that of an earlier run.
     *
     * @param outputs the files and folders that will be written, which a folder of somebody else's must not have
     */
    public ReportFolder(Path root, List<String> outputs) {
        this.root = root;
        for (String name : outputs) {
            if (Files.exists(root.resolve(name)) && !isOne(root)) {
                throw new InputException(Message.of("course.folder.foreign", root.resolve(name)));
            }
        }
        try {
            lockFile = Files.createDirectories(root.resolve(STATE)).toRealPath().resolve("lock");
            lock = take();
        } catch (IOException e) {
            throw InputErrors.unusable(root, e);
        }
    }

    /** Returns the place of a file that is only for later runs, without taking the folder. */
    static Path state(Path root, String name) {
        return root.resolve(STATE).resolve(name);
    }

    /** Tells whether a folder is one that grades were written to. */
    public static boolean isOne(Path folder) {
        return Files.isDirectory(folder.resolve(STATE));
    }

    /** Returns the place of a file for people. */
    public Path file(String name) {
        return root.resolve(name);
    }

    /** Returns the place of a file that is only for later runs. */
    public Path state(String name) {
        return state(root, name);
    }

    /** Writes a file for people. If that is open elsewhere, the text goes beside it and {@link #obstacles} says so. */
    public void publish(String name, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        publish(name, out -> out.write(bytes), file -> holds(file, bytes));
    }

    /** Does the same for a file that is too large to hold in memory. Its content may be asked for twice. */
    public void publish(String name, IOConsumer<OutputStream> content) {
        publish(name, content, file -> false);
    }

    /** Writes a file for people to fill in. One that anybody has changed, or has open, is left as it is. */
    public void publishBlank(String name, String text) {
        Path file = file(name);
        Path digests = state(name + ".sha256");
        byte[] bytes = text.getBytes(UTF_8);
        try {
            String old = Files.exists(file) ? Digests.of(Files.readAllBytes(file)) : "";
            boolean untouched = old.isEmpty()
                    || (Files.exists(digests) && Files.readAllLines(digests).contains(old));
            if (untouched && !holds(file, bytes) && !isOpenInAnOffice(file)) {
                // Both count as ours, in case the run is killed before the file is replaced.
                replace(digests, (old + "\n" + Digests.of(bytes) + "\n").getBytes(UTF_8));
                tryToReplace(file, out -> out.write(bytes));
            }
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }

    /** Keeps text on disk until the caller deletes it, or the next run does. */
    public Path setAside(String text) {
        Path draft = draft();
        try {
            return Files.write(draft, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw InputErrors.unusable(draft, e);
        }
    }

    /** Deletes those of our files that an earlier run wrote and this one didn't, lest they pass for today's. */
    public void sweep(String folder, String glob) {
        if (!Files.isDirectory(file(folder))) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(file(folder), glob)) {
            for (Path file : files) {
                if (!wasWritten(file)) {
                    deleteUnlessOpen(file);
                }
            }
        } catch (IOException e) {
            throw InputErrors.unusable(file(folder), e);
        }
    }

    /** Forgets what was published, for a pass that writes everything again. */
    public void startPass() {
        written.clear();
        obstacles.clear();
    }

    /** Says what could not be replaced. */
    public List<Message> obstacles() {
        return List.copyOf(obstacles);
    }

    @Override
    public void close() {
        try {
            release(lock);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns a free name for something that is moved to its place once it is whole. The next run deletes what is left.
     */
    Path draft() {
        return state("unfinished").resolve(UUID.randomUUID().toString());
    }

    void replace(Path file, byte[] bytes) throws IOException {
        replace(file, out -> out.write(bytes));
    }

    private void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        AtomicFiles.replace(file, state("unfinished"), content);
    }

    private void publish(String name, IOConsumer<OutputStream> content, IOPredicate<Path> isUpToDate) {
        Path file = file(name);
        Path aside = file(name.replaceFirst("\\.\\w+$", ".new$0"));
        written.add(file);
        try {
            if (isUpToDate.test(file) || (!isOpenInAnOffice(file) && tryToReplace(file, content))) {
                deleteUnlessOpen(aside);
            } else {
                replace(aside, content);
                written.add(aside);
                obstacles.add(Message.of("course.folder.file-open", file, aside));
            }
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }

    /** Where letter case is ignored, a file may be listed under the name that an earlier run gave it. */
    private boolean wasWritten(Path file) throws IOException {
        if (written.contains(file)) {
            return true;
        }
        for (Path own : written) {
            if (Files.exists(own) && Files.isSameFile(own, file)) {
                return true;
            }
        }
        return false;
    }

    private void deleteUnlessOpen(Path file) throws IOException {
        try {
            Files.deleteIfExists(file);
        } catch (FileSystemException refused) {
            obstacles.add(Message.of("course.folder.file-stale", file));
        }
    }

    /** On some systems, closing a second channel to the file would release the first one's lock. */
    private FileChannel take() throws IOException {
        if (HELD.add(lockFile)) {
            FileChannel channel = null;
            try {
                channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (channel.tryLock() != null) {
                    UserFiles.discard(state("unfinished"));
                    Files.createDirectories(state("unfinished"));
                    return channel;
                }
            } catch (IOException e) {
                release(channel);
                throw e;
            }
            release(channel);
        }
        throw new InputException(Message.of("course.folder.locked", root));
    }

    private void release(@Nullable FileChannel channel) throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            HELD.remove(lockFile);
        }
    }

    /** Windows refuses while a program has the file open. */
    private boolean tryToReplace(Path file, IOConsumer<OutputStream> content) throws IOException {
        try {
            replace(file, content);
            return true;
        } catch (FileSystemException refused) {
            return false;
        }
    }

    /** Elsewhere the file could be replaced, but LibreOffice or Excel would then save the old one over it. */
    private static boolean isOpenInAnOffice(Path file) {
        return Files.exists(file.resolveSibling(".~lock." + file.getFileName() + "#"))
                || Files.exists(file.resolveSibling("~$" + file.getFileName()));
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }
}
