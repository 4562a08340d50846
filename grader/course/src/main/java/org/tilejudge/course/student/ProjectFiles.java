package org.tilejudge.course.student;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tilejudge.course.document.Reports;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.HiddenFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.Release;
import org.tilejudge.support.UserFiles;

/** The files of a project that are handed in. Unlike a submission as it is judged, they include the report. */
public final class ProjectFiles {
    private static final Size MOST = Size.mib(100);
    private static final Pattern BUILD_OUTPUT = Pattern.compile("^(target|out|build|bin)(/|$)");

    private ProjectFiles() {}

    /** Returns them by their paths, without build output, hidden files, tilejudge and the zip itself. */
    public static SortedMap<String, byte[]> of(Path project, Path zip) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        long bytes = 0;
        try {
            for (Map.Entry<String, Path> found : UserFiles.below(project).entrySet()) {
                String name = found.getKey();
                Path file = found.getValue();
                if (!isHandedIn(name) || (Files.exists(zip) && Files.isSameFile(file, zip))) {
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

    /** Tells whether one of a project's files may be a report. Its README came with it, and so is none. */
    public static boolean mayBeAReport(String path, byte[] content) {
        return content.length > 0 && !path.equals(ProjectReadme.NAME) && Reports.isADocument(path);
    }

    private static boolean isHandedIn(String path) {
        return !(BUILD_OUTPUT.matcher(path).find()
                || HiddenFiles.isHidden(path)
                || HiddenFiles.isHiddenByWindows(path)
                || Release.isProgramFile(path));
    }
}
