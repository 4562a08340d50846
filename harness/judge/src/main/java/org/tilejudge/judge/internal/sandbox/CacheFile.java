package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.function.IOConsumer;
import org.tilejudge.support.AtomicFiles;
import org.tilejudge.support.UserFiles;

/**
 * A file that can be made again. Its name holds its checksum, so a damaged one is found out before a child runs from
 * it, and two judges that write it at once never spoil each other's.
 */
record CacheFile(Path folder, String stem, String extension) {

    /** Returns a whole copy, and deletes damaged ones on the way. */
    Optional<Path> find() {
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, stem + ".*." + extension)) {
            for (Path copy : copies) {
                if (isWhole(copy)) {
                    return Optional.of(copy);
                }
                UserFiles.discard(copy);
            }
        } catch (IOException unreadable) {
            // Writing it anew meets the same fault, and has a caller to tell.
            return Optional.empty();
        }
        return Optional.empty();
    }

    Path findOrWrite(IOConsumer<OutputStream> content) throws IOException {
        Optional<Path> found = find();
        if (found.isPresent()) {
            return found.get();
        }
        Path draft = draft();
        AtomicFiles.replace(draft, content);
        return adopt(draft);
    }

    /** Returns a free name for a copy that is being written. */
    Path draft() {
        return folder.resolve("draft-" + UUID.randomUUID());
    }

    Path adopt(Path draft) throws IOException {
        Path copy = nameOf(draft);
        if (Files.exists(copy)) {
            Files.delete(draft);
            return copy;
        }
        return Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
    }

    private boolean isWhole(Path copy) {
        try {
            return Files.isRegularFile(copy) && copy.equals(nameOf(copy));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private Path nameOf(Path content) throws IOException {
        CRC32 checksum = new CRC32();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(content), checksum)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return folder.resolve(stem + "." + Long.toHexString(checksum.getValue()) + "." + extension);
    }
}
