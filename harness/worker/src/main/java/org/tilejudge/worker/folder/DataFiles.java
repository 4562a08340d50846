package org.tilejudge.worker.folder;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A submission's files as they lie in a test's folder. A path that ends with a slash, or is empty, is a directory.
 *
 * <p>An IDE runs a program from its project's root, so the directories around all of the project are left off.
 */
final class DataFiles {

    private final Map<String, ByteBuffer> files;
    private final String root;

    DataFiles(Map<String, ByteBuffer> files) {
        this.files = files;
        this.root = root(files.keySet());
    }

    /** Returns where a path of the submission's lies in the folder. */
    String place(String path) {
        return path.startsWith(root) ? path.substring(root.length()) : path;
    }

    /** Returns the contents by their places. */
    Map<String, ByteBuffer> byPlace() {
        Map<String, ByteBuffer> placed = new TreeMap<>();
        files.forEach((path, content) -> placed.put(place(path), content));
        return placed;
    }

    /** Returns the place of the only file or directory whose path in the submission ends so, if there is just one. */
    @Nullable
    String endingWith(String suffix) {
        String wanted = "/" + suffix;
        Set<String> found = new HashSet<>();
        for (String path : files.keySet()) {
            String whole = "/" + path;
            int start = whole.lastIndexOf(wanted);
            if (start >= 0 && (suffix.endsWith("/") || whole.endsWith(wanted))) {
                String match = path.substring(0, start + suffix.length());
                found.add(root.startsWith(match) ? "" : place(match));
            }
        }
        return found.size() == 1 ? found.iterator().next() : null;
    }

    /** Where directories are listed they decide, since they cover the sources too and leave a library's files out. */
    private static String root(Set<String> paths) {
        List<String> directories = new ArrayList<>(paths);
        directories.removeIf(path -> !path.equals(PathNames.directory(path)));
        String common = null;
        for (String path : directories.isEmpty() ? paths : directories) {
            common = common == null ? PathNames.directory(path) : common;
            while (!path.startsWith(common)) {
                common = PathNames.directory(common.substring(0, common.length() - 1));
            }
        }
        String shared = requireNonNullElse(common, "");
        int sources = ("/" + shared).indexOf("/src/");
        return sources < 0 ? shared : shared.substring(0, sources);
    }
}
