package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.support.JavaSource;
import org.tilejudge.support.UserFiles;

/** Gathers a submission's files, and stops at the first byte past a limit. */
final class Unpacker {

    /** Build output is listed before it is known for what it is, so a listing may be longer than a submission. */
    static final int LISTING_FACTOR = 20;

    /** For the archives that hold a submission, with its report and its videos. */
    static final Size MOST_PACKED = Size.mib(512);

    private final InputLimits limits;
    private final Charset names;
    private final Repacker repacker;
    private final Map<String, byte[]> files = new TreeMap<>();
    private long bytesRead;
    private long bytesBuffered;
    private int filesRead;
    private Message unreadCode = Message.NONE;

    Unpacker(InputLimits limits, Charset names) {
        this.limits = limits;
        this.names = names;
        this.repacker = new Repacker(names, MOST_PACKED);
    }

    /** Refuses a submission whose only code is in a form that isn't read, since its author is not at fault. */
    Map<String, byte[]> files() {
        if (!unreadCode.isEmpty()
                && files.keySet().stream().noneMatch(name -> FileRole.of(name).isCode())) {
            throw BadInputException.of(unreadCode);
        }
        return files;
    }

    Message unreadCode() {
        return unreadCode;
    }

    void unpack(Path path) throws IOException {
        String name = UserFiles.name(path);
        if (Files.isDirectory(path)) {
            take(FolderListing.of(path, this::checkListed), "", 0);
            return;
        }
        switch (Files.isRegularFile(path) ? FileRole.of(name) : FileRole.CLUTTER) {
            case SOURCE, CLASS -> files.put(name, read(new ListedFile(name, () -> Files.newInputStream(path))));
            case ARCHIVE -> open(name, Files.newByteChannel(path), "", 1);
            default -> throw BadInputException.of(whyUnread(name).orElse(Message.of("submission.unknown-type", path)));
        }
    }

    /** Takes files as a folder's, but a lone archive among them as if it had been named itself. */
    void unpack(List<Item> items) throws IOException {
        List<ListedFile> entries = new ArrayList<>();
        for (Item item : items) {
            entries.addAll(item.entries(this::checkListed));
        }
        List<ListedFile> code =
                entries.stream().filter(entry -> entry.role().isCode()).toList();
        if (code.size() == 1 && code.get(0).role() == FileRole.ARCHIVE) {
            open(code.get(0).path(), code.get(0).spool(MOST_PACKED), "", 1);
        } else {
            take(entries, "", 0);
        }
    }

    private void open(String name, SeekableByteChannel bytes, String prefix, int depth) throws IOException {
        try (bytes;
                Archive archive = new Archive(name, repacker.asZip(name, bytes), names)) {
            if (depth > limits.nesting()) {
                throw BadInputException.of(Message.of("submission.limit.nesting", name, limits.nesting()));
            }
            take(archive.entries(this::checkListed), prefix, depth);
        }
    }

    /** Takes one kind of code: sources if there are any, else class files, else what the archives hold. */
    private void take(List<ListedFile> listed, String prefix, int depth) throws IOException {
        List<ListedFile> entries = ListedFile.withoutBuildOutput(listed);
        FileRole code = entries.stream()
                .map(ListedFile::role)
                .filter(FileRole::isCode)
                .min(Comparator.naturalOrder())
                .orElse(FileRole.SOURCE);
        for (ListedFile entry : entries) {
            unreadCode = whyUnread(prefix + entry.path()).orElse(unreadCode);
            if (entry.role() == FileRole.ARCHIVE && code == FileRole.ARCHIVE) {
                open(entry.path(), buffer(entry), prefix + entry.path() + "/", depth + 1);
            } else if (entry.role() == code || entry.role() == FileRole.RESOURCE) {
                files.put(freeName(prefix + entry.path()), read(entry));
            }
        }
        for (ListedFile entry : entries) {
            if (entry.role() == FileRole.ARCHIVE && code != FileRole.ARCHIVE && isNamedInCode(entry)) {
                files.put(freeName(prefix + entry.path()), read(entry));
            } else if (code == FileRole.SOURCE && entry.path().endsWith(".jar")) {
                keepIfNeeded(entry, prefix);
            }
        }
    }

    /** A jar that is no zip or finds no room is left out, since the sources may do without it. */
    private void keepIfNeeded(ListedFile jar, String prefix) throws IOException {
        long room = limits.unpacked().bytes() - bytesRead;
        try (InputStream in = jar.content().get()) {
            byte[] bytes = in.readNBytes((int) room + 1);
            if (bytes.length <= room && BundledJar.isNeeded(bytes, files)) {
                bytesRead += bytes.length;
                files.put(freeName(prefix + jar.path()), bytes);
            }
        }
    }

    private static Optional<Message> whyUnread(String path) {
        if (path.toLowerCase(Locale.ROOT).endsWith(".java.txt")) {
            return Optional.of(Message.of("submission.java-as-text", path));
        }
        return FileRole.of(path) == FileRole.RAR ? Optional.of(Message.of("submission.rar", path)) : Optional.empty();
    }

    /** Beside code, an archive is a library or a backup, unless the code names it: then it is a packed table. */
    private boolean isNamedInCode(ListedFile entry) {
        String name = entry.path().substring(entry.path().lastIndexOf('/') + 1);
        return files.entrySet().stream()
                .anyMatch(file -> FileRole.of(file.getKey()) != FileRole.RESOURCE
                        && withoutComments(file.getKey(), file.getValue()).contains(name));
    }

    private static String withoutComments(String path, byte[] content) {
        String text = new String(content, UTF_8);
        return FileRole.of(path) == FileRole.SOURCE ? new JavaSource(text).withoutLayout() : text;
    }

    /** Names that aren't UTF-8 can decode alike, and no source may be lost to that. */
    private String freeName(String path) {
        String name = path;

        for (int copy = 2; files.containsKey(name); copy++) {
            name = ArchiveLevel.numbered(path, copy);
        }
        return name;
    }

    /** An inner archive may be large with what is passed over, so it counts only by what is taken from it. */
    private SeekableByteChannel buffer(ListedFile archive) throws IOException {
        countFile();
        SeekableByteChannel bytes = archive.buffer(new Size(MOST_PACKED.bytes() - bytesBuffered))
                .orElseThrow(
                        () -> BadInputException.of(Message.of("submission.limit.packed", archive.path(), MOST_PACKED)));
        bytesBuffered += bytes.size();
        return bytes;
    }

    private void countFile() {
        if (++filesRead > limits.files()) {
            throw tooManyFiles();
        }
    }

    private byte[] read(ListedFile entry) throws IOException {
        countFile();
        try (InputStream in = entry.content().get()) {
            byte[] bytes = in.readNBytes((int) (limits.unpacked().bytes() - bytesRead + 1));
            bytesRead += bytes.length;
            if (bytesRead > limits.unpacked().bytes()) {
                throw BadInputException.of(Message.of("submission.limit.unpacked", entry.path(), limits.unpacked()));
            }
            return bytes;
        }
    }

    private void checkListed(int count) {
        if (count > (long) LISTING_FACTOR * limits.files()) {
            throw tooManyFiles();
        }
    }

    private BadInputException tooManyFiles() {
        return BadInputException.of(Message.of("submission.limit.files", limits.files()));
    }
}
