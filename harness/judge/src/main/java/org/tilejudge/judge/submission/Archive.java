package org.tilejudge.judge.submission;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ProxyInputStream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.HiddenFiles;
import org.tilejudge.support.Texts;

/** A zip or jar, read through its directory so that clutter is never inflated. */
final class Archive implements Closeable {

    private static final Pattern ROOT = Pattern.compile("^(?:\\./)++|^/$");
    private static final Pattern ESCAPING = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    private final String name;
    private final ZipFile zip;
    private final Set<String> damaged;

    Archive(String name, SeekableByteChannel bytes, Charset names) {
        this(name, bytes, names, Set.of());
    }

    /** Opens what a {@link Repacker} has made, with the paths of the entries that it couldn't copy whole. */
    Archive(String name, SeekableByteChannel bytes, Charset names, Set<String> damaged) {
        this.name = name;
        this.damaged = damaged;
        try {
            this.zip = ZipFile.builder()
                    .setSeekableByteChannel(bytes)
                    .setCharset(names)
                    .get();
        } catch (IOException e) {
            throw BadInputException.of(new InputException(Message.of("submission.zip.damaged", name), e));
        }
    }

    static String path(ZipArchiveEntry entry) {
        return plain(entry.getName());
    }

    /** Some tools write an entry for the archive's own root, as {@code /} or {@code ./}. */
    static String plain(String entryName) {
        return ROOT.matcher(entryName.replace('\\', '/')).replaceFirst("");
    }

    /** Tells whether an entry's name is either marked as Unicode or whole in this encoding. */
    static boolean isSpelledIn(ZipArchiveEntry entry, Charset names) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME
                || new String(entry.getRawName(), names).indexOf('\uFFFD') < 0;
    }

    List<ZipArchiveEntry> directory() {
        return Collections.list(zip.getEntries());
    }

    List<ListedFile> entries(IntConsumer checkCount) {
        return entries(directory(), checkCount);
    }

    List<ListedFile> entries(List<ZipArchiveEntry> some, IntConsumer checkCount) {
        List<ListedFile> entries = new ArrayList<>();
        for (ZipArchiveEntry entry : some) {
            String path = path(entry);
            if (ESCAPING.matcher(path).find()) {
                throw refusal(path, "submission.entry.escapes");
            }
            if (path.isEmpty() || path.endsWith("/") || FileRole.of(path) == FileRole.CLUTTER) {
                continue;
            }
            if (entry.isUnixSymlink()) {
                throw refusal(path, "submission.entry.link");
            }
            entries.add(new ListedFile(path, () -> content(path, entry)));
            checkCount.accept(entries.size());
        }
        return entries;
    }

    /** Lists documents and tests too, and leaves out what {@link #entries} refuses. */
    List<ListedFile> originals(List<ZipArchiveEntry> some) {
        return some.stream()
                .filter(Archive::isShown)
                .map(entry -> new ListedFile(path(entry), () -> content(path(entry), entry)))
                .toList();
    }

    /** Tells whether none of its files is encrypted, or packed in an unusual way. */
    boolean isReadable() {
        return directory().stream().allMatch(entry -> isReadable(entry) || !isShown(entry));
    }

    private boolean isReadable(ZipArchiveEntry entry) {
        return zip.canReadEntryData(entry) && entry.getMethod() <= ZipMethod.BZIP2.getCode();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static boolean isShown(ZipArchiveEntry entry) {
        String path = path(entry);
        return !path.isEmpty()
                && !path.endsWith("/")
                && !entry.isUnixSymlink()
                && !HiddenFiles.isHidden(path)
                && !ESCAPING.matcher(path).find();
    }

    private InputStream content(String path, ZipArchiveEntry entry) throws IOException {
        if (!isReadable(entry)) {
            throw refusal(path, "submission.entry.encrypted");
        }
        if (damaged.contains(path)) {
            throw refusal(path, "submission.entry.damaged");
        }
        CheckedInputStream checked = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        return new ProxyInputStream(checked) {
            @Override
            protected void afterRead(int count) {
                if (count < 0 && checked.getChecksum().getValue() != entry.getCrc()) {
                    handleIOException(new ZipException());
                }
            }

            @Override
            protected void handleIOException(IOException e) {
                throw refusal(path, "submission.entry.damaged");
            }
        };
    }

    private BadInputException refusal(String path, String key) {
        return BadInputException.of(Message.of(key, Texts.clip(path)).at(name));
    }
}
