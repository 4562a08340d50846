package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.tilejudge.support.UserFiles;

/** The working directory of a worker that runs without bubblewrap. Only the worker's user can enter it. */
record WorkerFolder(Path path) {

    private static final String PREFIX = "tilejudge-test-";
    private static final int EXIT_SECONDS = 10;

    /** Makes one for the user with this number, or for our own if that is empty. */
    static WorkerFolder create(String uid) throws IOException {
        Path path;
        try {
            path = createIn(Path.of(System.getProperty("java.io.tmpdir")));
        } catch (IOException unwritable) {
            path = createIn(UserFiles.cache());
        }
        WorkerFolder folder = new WorkerFolder(path);
        try {
            if (!uid.isEmpty()) {
                Files.setOwner(
                        path,
                        path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(uid));
            }
            return folder;
        } catch (IOException e) {
            folder.delete();
            throw e;
        }
    }

    /** Deletes it after its worker has been killed. Most are empty, and then nobody need wait. */
    void deleteAfter(Process killed) {
        if (path.toFile().delete()) {
            return;
        }
        killed.onExit()
                .completeOnTimeout(killed, EXIT_SECONDS, TimeUnit.SECONDS)
                .join();
        delete();
    }

    void delete() {
        UserFiles.discard(path);
    }

    /** All names have one length, so that a program that works on its absolute path always takes the same steps. */
    private static Path createIn(Path parent) throws IOException {
        Path path = parent.toRealPath()
                .resolve(PREFIX
                        + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()));
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(
                        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectory(path);
    }
}
