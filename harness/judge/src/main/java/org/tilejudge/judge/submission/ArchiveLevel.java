package org.tilejudge.judge.submission;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.tilejudge.support.Release;

/**
 * The files that lie right in a submission or in one of its archives, each under a path of its own. Neither a path nor
 * whether it is opened depends on what another archive holds, so a file is found again without opening any other.
 */
final class ArchiveLevel {
    /** No file system has a longer path, and each one is repeated for all that lies below it. */
    private static final int MOST_PATH_CHARS = 4096;

    private final String prefix;
    private final int depth;
    private final InputLimits limits;
    private final List<ListedFile> files;

    /** How many files here and further out are code, without the archives on the way here. */
    private final long code;

    private ArchiveLevel(List<ListedFile> listed, String prefix, int depth, long codeOutside, InputLimits limits) {
        this.prefix = prefix;
        this.depth = depth;
        this.limits = limits;
        this.files = distinct(listed.stream()
                .filter(file -> !Release.isProgramFile(file.path()))
                .filter(file -> prefix.length() + file.path().length() <= MOST_PATH_CHARS)
                .sorted(Comparator.comparing(ListedFile::path))
                .limit(mostPaths(limits))
                .toList());
        this.code = codeOutside
                + files.stream().filter(file -> file.role().isCode()).count();
    }

    static ArchiveLevel of(List<Item> items, InputLimits limits) {
        List<ListedFile> listed = new ArrayList<>();
        items.forEach(item -> listed.addAll(item.originals(mostPaths(limits))));
        return new ArchiveLevel(listed, "", 0, 0, limits);
    }

    static int mostPaths(InputLimits limits) {
        return (int) Math.min(Integer.MAX_VALUE, (long) Unpacker.LISTING_FACTOR * limits.files());
    }

    /** Returns the level of what one of this level's archives holds. */
    ArchiveLevel inside(ListedFile archive, List<ListedFile> listed) {
        return new ArchiveLevel(listed, path(archive) + "/", depth + 1, codeBesides(archive), limits);
    }

    List<ListedFile> files() {
        return files;
    }

    /** Returns a file's path in the whole submission. */
    String path(ListedFile file) {
        return prefix + file.path();
    }

    /** Beside other code a jar is a library or a build, whose many files nobody wants to see. */
    boolean opens(ListedFile file) {
        return depth < limits.nesting()
                && isArchive(file.path())
                && (codeBesides(file) == 0
                        || !file.path().toLowerCase(Locale.ROOT).endsWith(".jar"));
    }

    private long codeBesides(ListedFile file) {
        return file.role().isCode() ? code - 1 : code;
    }

    /** Numbers a file whose path is taken, and never with the path that another came with. */
    private static List<ListedFile> distinct(List<ListedFile> listed) {
        NavigableSet<String> original = new TreeSet<>();
        listed.forEach(file -> original.add(file.path()));
        Set<String> given = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        List<ListedFile> files = new ArrayList<>();
        for (ListedFile file : listed) {
            String path = file.path();
            while (isAlsoFolder(path, original)
                    || (!path.equals(file.path()) && original.contains(path))
                    || !given.add(path)) {
                path = numbered(file.path(), 1 + copies.merge(file.path(), 1, Integer::sum));
            }
            files.add(file.at(path));
        }
        return files;
    }

    /** What such an archive holds could not be told from what the folder does. */
    private static boolean isAlsoFolder(String path, NavigableSet<String> paths) {
        String next = paths.ceiling(path + "/");
        return next != null && next.startsWith(path + "/") && isArchive(path);
    }

    private static boolean isArchive(String path) {
        return FileRole.byExtension(path) == FileRole.ARCHIVE;
    }

    static String numbered(String path, int number) {
        int dot = path.lastIndexOf('.');
        int end = dot > path.lastIndexOf('/') ? dot : path.length();
        return path.substring(0, end) + "-" + number + path.substring(end);
    }
}
