package org.tilejudge.judge.submission;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.tilejudge.judge.Size;

/** Opens one submission's archives for a person to look into, within one allowance of work and disk for them all. */
final class ArchiveOpener {
    /** What an archive is charged besides its bytes, so that many small ones are bounded too. */
    private static final int ARCHIVE_BYTES = 1 << 20;

    private static final int ENTRY_BYTES = 1024;
    /** Room for some 80,000 entries, which are all held in memory. */
    private static final int MOST_DIRECTORY_BYTES = 16 << 20;
    /** A file is read at most twice: as an archive, and then as a plain file. */
    private static final int MOST_PASSES = 2;

    private final Charset names;
    private final Size most;
    private final Repacker repacker;
    private long room;

    /** An archive's files, which can be read until this is closed. */
    record Opened(List<ListedFile> files, List<Closeable> resources) implements AutoCloseable {
        @Override
        public void close() {
            resources.forEach(IOUtils::closeQuietly);
        }
    }

    /** One archive may be as large as {@code most}, and all together twice that. */
    ArchiveOpener(Charset names, Size most) {
        this.names = names;
        this.most = most;
        this.repacker = Repacker.keepingDocuments(names, most);
        this.room = 2 * most.bytes();
    }

    /** Returns nothing if it is damaged, encrypted or too large. */
    Optional<Opened> open(ListedFile file) {
        room -= ARCHIVE_BYTES;
        if (room <= 0) {
            return Optional.empty();
        }
        List<Closeable> resources = new ArrayList<>();
        Optional<List<ListedFile>> files = list(file, resources);
        if (files.isEmpty()) {
            resources.forEach(IOUtils::closeQuietly);
        }
        return files.map(listed -> new Opened(listed, resources));
    }

    /** On damaged input the library throws unchecked exceptions too. */
    private Optional<List<ListedFile>> list(ListedFile file, List<Closeable> resources) {
        try {
            Optional<SeekableByteChannel> bytes = new ListedFile(
                            file.path(), () -> charged(file.content().get()))
                    .buffer(new Size(Math.min(room, most.bytes())));
            if (bytes.isEmpty()) {
                return Optional.empty();
            }
            resources.add(bytes.get());
            MeteredChannel zip = new MeteredChannel(repacker.asZip(file.path(), bytes.get()), MOST_DIRECTORY_BYTES);
            resources.add(zip);
            Archive archive = new Archive(file.path(), zip, names, repacker.damaged());
            resources.add(archive);
            zip.allow(MOST_PASSES * zip.size());
            room -= (long) ENTRY_BYTES * archive.directory().size();
            return archive.isReadable() ? Optional.of(archive.originals(archive.directory())) : Optional.empty();
        } catch (IOException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    private InputStream charged(InputStream content) {
        return new ProxyInputStream(content) {
            @Override
            protected void afterRead(int count) {
                room -= Math.max(count, 0);
            }
        };
    }
}
