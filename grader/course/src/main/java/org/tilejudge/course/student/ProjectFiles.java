package org.tilejudge.course.student;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/** The files of a project that are handed in. Unlike a submission as it is judged, they include the report. */
public final class ProjectFiles {
    private static final Size MOST = Size.mib(100);
    private static final Set<String> BUILD_OUTPUT = Set.of("target", "out", "build", "bin");

    private ProjectFiles() {}

    /** Returns them by their paths, without build output, hidden files and the zip itself. */
    public static SortedMap<String, byte[]> of(Path project, Path zip) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        long bytes = 0;
        try {
            for (Map.Entry<String, Path> found : UserFiles.below(project).entrySet()) {
                String name = found.getKey();
                Path file = found.getValue();
                if (BUILD_OUTPUT.contains(name.split("/", -1)[0])
                        || ("/" + name).contains("/.")
                        || (Files.exists(zip) && Files.isSameFile(file, zip))) {
                    continue;
                }
                bytes += Files.size(file);
                if (bytes > MOST.bytes()) {
                    throw new InputException(Message.of("course.project.too-large", name, MOST));
                }
                files.put(name, Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw InputErrors.unusable(project, e);
        }
        return files;
    }
}
