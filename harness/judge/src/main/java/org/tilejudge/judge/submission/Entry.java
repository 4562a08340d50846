package org.tilejudge.judge.submission;

import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/** A file that has been listed and not yet read. */
record Entry(String path, IOSupplier<InputStream> content) {

    private static final List<String> BUILD_FOLDERS = List.of("target/", "out/", "build/", "bin/");

    Role role() {
        return Role.of(path);
    }

    /** Drops what a build wrote beside a {@code src} folder: stale classes, and copies of resources. */
    static List<Entry> withoutBuildOutput(List<Entry> entries) {
        Set<String> outputs = new HashSet<>();
        for (Entry entry : entries) {
            int src = ("/" + entry.path).indexOf("/src/");
            if (src >= 0 && entry.role() == Role.SOURCE) {
                BUILD_FOLDERS.forEach(folder -> outputs.add(entry.path.substring(0, src) + folder));
            }
        }
        return entries.stream()
                .filter(entry -> outputs.stream().noneMatch(entry.path::startsWith))
                .toList();
    }
}
