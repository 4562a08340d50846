package org.tilejudge.judge.submission;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.HiddenFiles;
import org.tilejudge.support.UserFiles;

/** Lists a folder without following links, which could lead to anything that the grader may read. */
final class FolderListing {

    private final List<ListedFile> entries = new ArrayList<>();
    private final IntConsumer checkCount;
    private int listed;

    private FolderListing(IntConsumer checkCount) {
        this.checkCount = checkCount;
    }

    static List<ListedFile> of(Path folder, IntConsumer checkCount) throws IOException {
        FolderListing listing = new FolderListing(checkCount);
        listing.add(folder, "");
        listing.entries.sort(Comparator.comparing(ListedFile::path));
        return listing.entries;
    }

    /** Lists documents and tests too, up to a number, and leaves out links and what can't be listed. */
    static List<ListedFile> originals(Path folder, int most) {
        List<ListedFile> files = new ArrayList<>();
        addOriginals(folder, "", most, files);
        return files;
    }

    private static void addOriginals(Path folder, String prefix, int most, List<ListedFile> files) {
        for (Path child : children(folder)) {
            String path = prefix + UserFiles.name(child);
            if (files.size() >= most || HiddenFiles.isHidden(path)) {
                continue;
            }
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                addOriginals(child, path + "/", most, files);
            } else {
                files.addAll(ifRegular(child, path));
            }
        }
    }

    /** Lists one file under a path, unless it is a link or a device. */
    static List<ListedFile> ifRegular(Path file, String path) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? List.of(new ListedFile(path, () -> Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)))
                : List.of();
    }

    /** They are sorted, so that a listing that is cut short is the same for every copy of a folder. */
    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private void add(Path folder, String prefix) throws IOException {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String path = prefix + UserFiles.name(child);
                if (FileRole.isClutter(path)) {
                    continue;
                }
                checkCount.accept(++listed);
                if (Files.isSymbolicLink(child)) {
                    throw BadInputException.of(Message.of("submission.link.inside", child));
                } else if (Files.isDirectory(child)) {
                    add(child, path + "/");
                } else if (Files.isRegularFile(child) && FileRole.of(path) != FileRole.CLUTTER) {
                    entries.add(new ListedFile(path, () -> Files.newInputStream(child)));
                }
            }
        }
    }
}
