package org.tilejudge.judge.submission;

import static org.tilejudge.judge.internal.StableCalls.asPromised;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.IOUtils;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/**
 * A folder or archive that holds many submissions. Each is read when it is wanted, and what is wrong with one harms no
 * other. Any number of threads may read at once.
 */
public final class Pile implements AutoCloseable {
    private static final Size MOST_NESTED = Size.mib(16384);

    private final Charset names;
    private final List<Closeable> opened = new ArrayList<>();
    private final boolean zip;
    private final List<Item> items;

    /**
     * Lists a folder, a zip, a 7z or a tar.
     *
     * @param names the encoding of those names in archives that aren't marked as Unicode
     * @throws BadInputException if it can't be listed, or its names are not in that encoding
     */
    public Pile(Path path, Charset names) {
        this.names = names;
        this.zip = !Files.isDirectory(asPromised(() -> UserFiles.existing(path)));
        try {
            this.items = zip ? list(UserFiles.name(path), Files.newByteChannel(path)) : Item.in(path);
        } catch (IOException e) {
            throw BadInputException.unusable(path, e);
        }
    }

    private Pile(Item only, Charset names) {
        this.names = names;
        this.zip = false;
        this.items = List.of(only);
    }

    /** Returns a pile whose only item is this file or folder, under this name. */
    public static Pile ofOne(Path path, String name, Charset names) {
        try {
            return new Pile(Item.of(path.toRealPath()).renamed(name), names);
        } catch (IOException e) {
            throw BadInputException.unusable(path, e);
        }
    }

    /** Tells an archive from a folder. */
    public boolean isZip() {
        return zip;
    }

    /** Returns what lies at the top, less hidden files, in the order of their names. */
    public List<Item> items() {
        return items;
    }

    /** Returns what lies at the top of a folder or archive that only wraps the submissions. */
    public List<Item> unwrap(Item wrapper) {
        try {
            return wrapper.isFolder()
                    ? wrapper.children()
                    : list(wrapper.name(), wrapper.entries(count -> {}).get(0).spool(MOST_NESTED));
        } catch (IOException e) {
            throw BadInputException.unusable(wrapper.name(), e);
        }
    }

    /**
     * Reads some items as one submission.
     *
     * @throws BadInputException if it is damaged or past a limit
     */
    public Submission read(String name, List<Item> files, Charset encoding, InputLimits limits) {
        return Submissions.of(name, unpacked(name, files, limits), encoding);
    }

    /** Returns what {@link #read} leaves out although it may be code, such as a rar archive, or an empty message. */
    public Message unreadCode(String name, List<Item> files, InputLimits limits) {
        return unpacked(name, files, limits).unreadCode();
    }

    /**
     * Lists a submission's files as they came, sorted: also documents, tests and build output, but no hidden files.
     *
     * <p>A folder's files have their paths within it. An archive is listed, and so is its content, as in {@code
     * work.zip/Main.java}; a jar's content only if the jar is the only code. A second file of one path is numbered, as
     * in {@code Main-2.java}.
     *
     * <p>Nothing is refused. An archive that is damaged, encrypted, too large or too deep stays a plain file. Links and
     * paths that lead out are left out, and the list stops at 20 times the limit on files.
     */
    public List<String> paths(List<Item> files, InputLimits limits) {
        return new OriginalFiles(files, names, limits).paths();
    }

    /**
     * Returns the bytes of one of the {@link #paths}. Only the archives on the way to it are opened, so a file for
     * which other archives left no room in that list is found too.
     *
     * @throws BadInputException if there is no such path, or the file is damaged or over 256 MiB
     */
    public byte[] content(List<Item> files, String path, InputLimits limits) {
        return new OriginalFiles(files, names, limits).content(path);
    }

    /**
     * Returns a SHA-256 of the {@link #paths} and their contents, in hexadecimal. An archive that is opened counts by
     * what it holds, so packing the same files again under the same name changes nothing. A damaged file counts as far
     * as it can be read, and a large one by its first 256 MiB, or its first 64 KiB once 1 GiB has been read in all.
     */
    public String checksum(List<Item> files, InputLimits limits) {
        return new OriginalFiles(files, names, limits).checksum();
    }

    @Override
    public void close() {
        opened.forEach(IOUtils::closeQuietly);
    }

    private Unpacker unpacked(String name, List<Item> files, InputLimits limits) {
        Unpacker unpacker = new Unpacker(limits, names);
        try {
            unpacker.unpack(files);
            return unpacker;
        } catch (IOException e) {
            throw BadInputException.unusable(name, e);
        }
    }

    private List<Item> list(String name, SeekableByteChannel bytes) throws IOException {
        opened.add(bytes);
        try {
            Repacker repacker = Repacker.keepingDocuments(names, MOST_NESTED);
            SeekableByteChannel repacked = repacker.asZip(name, bytes);
            Archive archive = new Archive(name, repacked, names, repacker.damaged());
            opened.add(archive);
            for (ZipArchiveEntry entry : archive.directory()) {
                if (!Archive.isSpelledIn(entry, names) && !FileRole.isClutter(Archive.path(entry))) {
                    throw BadInputException.of(
                            Message.of("submission.zip.name-encoding", name, names, Texts.clip(entry.getName())));
                }
            }
            return Item.in(archive, archive.directory(), "");
        } catch (InputException e) {
            close();
            throw e;
        }
    }
}
