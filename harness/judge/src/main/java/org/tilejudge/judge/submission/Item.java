package org.tilejudge.judge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.HiddenFiles;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** A file or folder in a {@link Pile}, listed and not yet read. */
public final class Item {
    private static final int MOST_FIRST_LINE_BYTES = 1024;

    private final String name;
    private final @Nullable Supplier<List<Item>> children;
    private final Lister lister;

    /** Lists as {@link #lister} does, but forgivingly and with documents. It may stop at the number it is given. */
    private final IntFunction<List<ListedFile>> originals;

    /** Lists a folder's files by their paths within it, or a file itself. */
    interface Lister {
        List<ListedFile> list(IntConsumer checkCount) throws IOException;
    }

    private Item(
            String name,
            @Nullable Supplier<List<Item>> children,
            Lister lister,
            IntFunction<List<ListedFile>> originals) {
        this.name = name;
        this.children = children;
        this.lister = lister;
        this.originals = originals;
    }

    static List<Item> in(Path folder) {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> !FileRole.isClutter(UserFiles.name(path)))
                    .map(Item::of)
                    .sorted(Comparator.comparing(Item::name))
                    .toList();
        } catch (IOException e) {
            throw BadInputException.unusable(folder, e);
        }
    }

    /** Returns what lies right below a prefix that all these entries share. */
    static List<Item> in(Archive archive, List<ZipArchiveEntry> entries, String prefix) {
        Map<String, List<ZipArchiveEntry>> byName = new TreeMap<>();
        for (ZipArchiveEntry entry : entries) {
            String path = Archive.path(entry).substring(prefix.length());
            String name = path.contains("/") ? path.substring(0, path.indexOf('/') + 1) : path;
            // A path that leads upwards is kept, so that reading it is refused.
            if (!path.isEmpty() && (name.equals("../") || !FileRole.isClutter(name))) {
                byName.computeIfAbsent(name, first -> new ArrayList<>()).add(entry);
            }
        }
        List<Item> items = new ArrayList<>();
        byName.forEach((name, own) -> items.add(of(archive, own, prefix, name)));
        return items;
    }

    /** Returns its own name, without a path. */
    public String name() {
        return name;
    }

    /** Tells a folder from a file. */
    public boolean isFolder() {
        return children != null;
    }

    /** Tells whether this is a zip, a jar, a 7z or a tar. */
    public boolean isArchive() {
        return !isFolder() && FileRole.of(name) == FileRole.ARCHIVE;
    }

    /** Tells whether this is a folder, an archive, a source or a class file. */
    public boolean mayHoldCode() {
        return isFolder() || FileRole.of(name).isCode();
    }

    /** Returns what lies right in a folder. */
    public List<Item> children() {
        return children == null ? List.of() : children.get();
    }

    /** Returns this under the name that it had before a course system changed it. */
    public Item renamed(String original) {
        return new Item(original, children, lister, originals);
    }

    /** Returns the first line of a text file, or nothing if it can't be read. */
    public Optional<String> firstLine() {
        try {
            for (ListedFile entry : entries(count -> {})) {
                try (InputStream in = entry.content().get()) {
                    return Texts.decode(in.readNBytes(MOST_FIRST_LINE_BYTES), UTF_8)
                            .lines()
                            .findFirst();
                }
            }
            return Optional.empty();
        } catch (IOException | InputException unreadable) {
            return Optional.empty();
        }
    }

    List<ListedFile> entries(IntConsumer checkCount) throws IOException {
        List<ListedFile> listed = lister.list(checkCount);
        return isFolder()
                ? listed
                : listed.stream()
                        .map(entry -> entry.at(name))
                        .filter(entry -> entry.role() != FileRole.CLUTTER)
                        .toList();
    }

    /** Lists what a person may look at. */
    List<ListedFile> originals(int most) {
        List<ListedFile> listed = originals.apply(most);
        return isFolder()
                ? listed
                : listed.stream()
                        .map(entry -> entry.at(name))
                        .filter(entry -> !HiddenFiles.isHidden(entry.path()))
                        .toList();
    }

    static Item of(Path path) {
        String name = UserFiles.name(path);
        if (name.indexOf('\uFFFD') >= 0) {
            throw BadInputException.of(Message.of("submission.name-not-utf-8", path));
        }
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return new Item(
                    name,
                    () -> in(path),
                    checkCount -> FolderListing.of(path, checkCount),
                    most -> FolderListing.originals(path, most));
        }
        Lister itself = checkCount -> {
            if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                throw BadInputException.of(Message.of("submission.link", path));
            }
            return List.of(new ListedFile(name, () -> Files.newInputStream(path)));
        };
        return new Item(name, null, itself, most -> FolderListing.ifRegular(path, name));
    }

    private static Item of(Archive archive, List<ZipArchiveEntry> own, String prefix, String name) {
        if (!name.endsWith("/")) {
            return new Item(name, null, checkCount -> archive.entries(own, checkCount), most -> archive.originals(own));
        }
        String inside = prefix + name;
        return new Item(
                name.substring(0, name.length() - 1),
                () -> in(archive, own, inside),
                checkCount -> within(inside, archive.entries(own, checkCount)),
                most -> within(inside, archive.originals(own)));
    }

    private static List<ListedFile> within(String folder, List<ListedFile> entries) {
        return entries.stream()
                .map(entry -> entry.at(entry.path().substring(folder.length())))
                .toList();
    }
}
