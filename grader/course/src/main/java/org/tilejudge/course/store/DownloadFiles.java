package org.tilejudge.course.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.tilejudge.support.UserFiles;

/**
 * The files of one download, which is an archive or a folder. Links stay links, so that a copy refuses them too.
 *
 * @param paths the root, and then all below it, each folder before what it holds
 */
record DownloadFiles(Path root, List<Path> paths) {

    /** Lists a download without hidden files, report folders and the instructor's own files. */
    static DownloadFiles of(Path download, Set<Path> instructors) throws IOException {
        Path root = download.toRealPath();
        Set<Path> leftOut = new HashSet<>();
        for (Path own : instructors) {
            leftOut.add(Files.exists(own) ? own.toRealPath() : own);
        }
        DownloadFiles files = new DownloadFiles(root, new ArrayList<>());
        files.add(root, leftOut);
        return files;
    }

    /** Returns a checksum of the names and contents, which tells a download wherever it has been moved. */
    String checksum() throws IOException {
        CRC32 checksum = new CRC32();
        long bytes = 0;
        for (Path path : paths) {
            checksum.update((root.relativize(path).toString().replace('\\', '/') + "\n").getBytes(UTF_8));
            bytes += update(checksum, path);
        }
        return Long.toHexString(checksum.getValue()) + "-" + bytes;
    }

    /** Tells whether two folders have something at their top in common, by its name or by its whole content. */
    boolean overlaps(DownloadFiles other) throws IOException {
        return !Collections.disjoint(topNames(), other.topNames())
                || !Collections.disjoint(contents(), other.contents());
    }

    void copyTo(Path target) throws IOException {
        for (Path path : paths) {
            Path copy = target.resolve(root.relativize(path));
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectory(copy);
            } else {
                Files.copy(path, copy, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    private List<String> topNames() {
        return paths.stream()
                .filter(path -> root.equals(path.getParent()))
                .map(UserFiles::name)
                .toList();
    }

    /** Returns a checksum for each file or folder at the top. Two students' projects share single files. */
    private Set<Long> contents() throws IOException {
        Map<Path, CRC32> byTop = new HashMap<>();
        for (Path path : paths) {
            update(byTop.computeIfAbsent(root.relativize(path).getName(0), first -> new CRC32()), path);
        }
        return byTop.values().stream()
                .map(CRC32::getValue)
                .filter(sum -> sum != 0)
                .collect(toSet());
    }

    /** Adds a file's content, and returns its length. */
    private static long update(CRC32 checksum, Path path) throws IOException {
        if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            return 0;
        }
        try (InputStream in = new CheckedInputStream(Files.newInputStream(path), checksum)) {
            return in.transferTo(OutputStream.nullOutputStream());
        }
    }

    private void add(Path path, Set<Path> leftOut) throws IOException {
        paths.add(path);
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        List<Path> children;
        try (Stream<Path> listed = Files.list(path)) {
            children = listed.sorted().toList();
        }
        for (Path child : children) {
            boolean isReport = path.equals(root) && ReportFolder.isOne(child);
            if (!String.valueOf(child.getFileName()).startsWith(".") && !leftOut.contains(child) && !isReport) {
                add(child, leftOut);
            }
        }
    }
}
