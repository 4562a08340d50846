package org.tilejudge.judge.submission;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;

/** A file that has been listed and not yet read. */
record ListedFile(String path, IOSupplier<InputStream> content) {

    private static final List<String> BUILD_FOLDERS = List.of("target/", "out/", "build/", "bin/");
    private static final int MOST_IN_MEMORY = 16 << 20;

    FileRole role() {
        return FileRole.of(path);
    }

    /** Returns the same content under another path. */
    ListedFile at(String other) {
        return new ListedFile(other, content);
    }

    /** Copies the content to memory if it is small, and otherwise as {@link #spool} does. It is empty if too large. */
    Optional<SeekableByteChannel> buffer(Size most) throws IOException {
        try (InputStream in = BoundedInputStream.builder()
                .setInputStream(content.get())
                .setMaxCount(most.bytes() + 1)
                .get()) {
            byte[] head = in.readNBytes(MOST_IN_MEMORY);
            SeekableByteChannel copy = head.length < MOST_IN_MEMORY
                    ? new SeekableInMemoryByteChannel(head)
                    : new ListedFile(path, () -> new SequenceInputStream(new ByteArrayInputStream(head), in))
                            .spool(new Size(most.bytes() + 1));
            if (copy.size() > most.bytes()) {
                copy.close();
                return Optional.empty();
            }
            return Optional.of(copy);
        }
    }

    /** Copies the content to a file that is gone once it is closed. */
    SeekableByteChannel spool(Size most) throws IOException {
        SeekableByteChannel copy = temporary();
        try (InputStream in = content.get()) {
            if (IOUtils.copyLarge(in, Channels.newOutputStream(copy), 0, most.bytes() + 1) > most.bytes()) {
                throw BadInputException.of(Message.of("submission.limit.packed", path, most));
            }
            return copy.position(0);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    /** Opens a new file that is gone once it is closed. */
    static SeekableByteChannel temporary() throws IOException {
        return Files.newByteChannel(
                Files.createTempFile("tilejudge", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Drops what a build wrote beside a {@code src} folder: stale classes, and copies of resources. */
    static List<ListedFile> withoutBuildOutput(List<ListedFile> entries) {
        Set<String> outputs = new HashSet<>();
        for (ListedFile entry : entries) {
            int src = ("/" + entry.path).indexOf("/src/");
            if (src >= 0 && entry.role() == FileRole.SOURCE) {
                BUILD_FOLDERS.forEach(folder -> outputs.add(entry.path.substring(0, src) + folder));
            }
        }
        return entries.stream()
                .filter(entry -> outputs.stream().noneMatch(entry.path::startsWith))
                .toList();
    }
}
