package org.tilejudge.judge.submission;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.message.Message;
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
