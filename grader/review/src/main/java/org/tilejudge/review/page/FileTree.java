package org.tilejudge.review.page;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A folder or an archive, with all that is in it.
 *
 * @param name several names, where each folder has only the next
 */
record FileTree(String name, List<FileTree> folders, List<FileEntry> files) {
    private static final int MOST_DEPTH = 20;

    static FileTree of(List<FileEntry> files) {
        return of("", files, 0, 0);
    }

    /** Folders without a source, such as those of class files or Javadoc, start closed. */
    boolean hasCode() {
        return files.stream().anyMatch(FileEntry::isCode) || folders.stream().anyMatch(FileTree::hasCode);
    }

    /** Takes files whose paths agree up to an index. */
    private static FileTree of(String name, List<FileEntry> files, int from, int depth) {
        Map<String, List<FileEntry>> byFolder = files.stream()
                .collect(Collectors.groupingBy(
                        file -> file.path()
                                .substring(
                                        from,
                                        depth == MOST_DEPTH
                                                ? from
                                                : Math.max(from, file.path().indexOf('/', from) + 1)),
                        TreeMap::new,
                        Collectors.toList()));
        List<FileEntry> own = requireNonNullElse(byFolder.remove(""), List.of());
        List<FileTree> folders = byFolder.entrySet().stream()
                .map(folder -> of(
                        folder.getKey(),
                        folder.getValue(),
                        from + folder.getKey().length(),
                        depth + 1))
                .toList();
        return own.isEmpty() && folders.size() == 1 && depth > 0
                ? new FileTree(name + folders.get(0).name, folders.get(0).folders, folders.get(0).files)
                : new FileTree(name, folders, own);
    }
}
