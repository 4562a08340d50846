package org.tilejudge.judge.submission;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** A submission's files as they came, for a person to look at. Each instance answers one question. */
final class OriginalFiles {
    static final Size MOST_CONTENT = Size.mib(256);

    private final ArchiveLevel top;
    private final ArchiveOpener opener;
    private int room;

    OriginalFiles(List<Item> items, Charset names, InputLimits limits) {
        this.top = ArchiveLevel.of(items, limits);
        this.opener = new ArchiveOpener(names, Unpacker.MOST_PACKED);
        this.room = ArchiveLevel.mostPaths(limits);
    }

    List<String> paths() {
        SortedMap<String, String> found = new TreeMap<>();
        walk(top, file -> "", found);
        return List.copyOf(found.keySet());
    }

    String checksum() {
        SortedMap<String, String> found = new TreeMap<>();
        walk(top, new ContentDigests()::of, found);
        return ContentDigests.combined(found);
    }

    byte[] content(String path) {
        return find(top, path)
                .orElseThrow(() -> BadInputException.of(Message.of("submission.file.missing", Texts.clip(path))));
    }

    /** Notes each path with what is said of its file. Of an archive that is opened nothing is said. */
    private void walk(ArchiveLevel level, Function<ListedFile, String> describe, SortedMap<String, String> found) {
        // A level's own files come first, so that a crowded archive can't push out the report beside it.
        List<ListedFile> files = level.files().stream().limit(room).toList();
        room -= files.size();
        for (ListedFile file : files) {
            Optional<ArchiveOpener.Opened> opened = room > 0 ? open(level, file) : Optional.empty();
            found.put(level.path(file), opened.isEmpty() ? describe.apply(file) : "");
            if (opened.isPresent()) {
                try (ArchiveOpener.Opened archive = opened.get()) {
                    walk(level.inside(file, archive.files()), describe, found);
                }
            }
        }
    }

    private Optional<byte[]> find(ArchiveLevel level, String path) {
        for (ListedFile file : level.files()) {
            if (path.equals(level.path(file))) {
                return Optional.of(read(file.at(path)));
            }
            Optional<ArchiveOpener.Opened> opened =
                    path.startsWith(level.path(file) + "/") ? open(level, file) : Optional.empty();
            if (opened.isPresent()) {
                try (ArchiveOpener.Opened archive = opened.get()) {
                    return find(level.inside(file, archive.files()), path);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<ArchiveOpener.Opened> open(ArchiveLevel level, ListedFile file) {
        return level.opens(file) ? opener.open(file.at(level.path(file))) : Optional.empty();
    }

    /** A large file goes by way of the disk, so that a bomb never reaches the heap. */
    private static byte[] read(ListedFile file) {
        String name = Texts.clip(file.path());
        try (SeekableByteChannel bytes = file.buffer(MOST_CONTENT)
                .orElseThrow(() -> BadInputException.of(Message.of("submission.file.too-large", name, MOST_CONTENT)))) {
            byte[] content = new byte[(int) bytes.size()];
            IOUtils.readFully(Channels.newInputStream(bytes), content);
            return content;
        } catch (IOException e) {
            throw BadInputException.unusable(name, e);
        } catch (InputException refused) {
            throw BadInputException.of(refused);
        } catch (RuntimeException e) {
            throw BadInputException.of(new InputException(Message.of("submission.entry.damaged", name), e));
        }
    }
}
