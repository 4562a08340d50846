package org.tilejudge.course.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;

/**
 * Copies of the assignment's files and the sheets, so that a report folder works where those are not at hand. Each lies
 * under its whole path, so files that name each other are still found.
 */
public final class InputCopies {
    private static final String FOLDER = "inputs";
    /** What stands before the original's path in that of a copy. */
    private static final Pattern OF_A_COPY = Pattern.compile("^.*/\\.tilejudge/" + FOLDER + "/");

    private InputCopies() {}

    /**
     * Returns a file that an earlier run had: itself if it is still there, and else the folder's copy if it has one.
     */
    public static Path locate(Path out, String original) {
        Path copy = copyOf(out, original);
        boolean isACopy = OF_A_COPY.matcher(original.replace('\\', '/')).find();
        return Files.exists(copy) && (isACopy || !new File(original).exists()) ? copy : UserFiles.of(original);
    }

    /** Makes the folder's copies those of these files and folders, and deletes any others. */
    public static void keep(ReportFolder folder, Collection<Path> inputs) {
        Path out = folder.file("").toAbsolutePath().normalize();
        Set<Path> kept = new HashSet<>();
        for (Path input : inputs) {
            Path whole = input.toAbsolutePath().normalize();
            try {
                for (Path file :
                        UserFiles.below(whole, FileVisitOption.FOLLOW_LINKS).values()) {
                    // A problem's folder may hold the report folder, or a repository.
                    if (!("/" + whole.relativize(file).toString().replace('\\', '/')).contains("/.git/")
                            && (!file.startsWith(out) || whole.startsWith(out))) {
                        kept.add(copy(file, copyOf(out, whole.toString()).resolve(whole.relativize(file)), folder));
                    }
                }
            } catch (IOException e) {
                throw InputErrors.unusable(input, e);
            }
        }
        sweep(ReportFolder.state(out, FOLDER), kept);
    }

    private static Path copy(Path file, Path copy, ReportFolder folder) throws IOException {
        if (!Files.isRegularFile(copy) || Files.mismatch(file, copy) >= 0) {
            folder.replace(copy, Files.readAllBytes(file));
        }
        return copy;
    }

    /** A sheet that the instructor has deleted must not come back when the folder is moved. */
    private static void sweep(Path copies, Set<Path> kept) {
        try {
            if (Files.isDirectory(copies)) {
                UserFiles.below(copies).values().stream()
                        .filter(file -> !kept.contains(file))
                        .forEach(UserFiles::discard);
            }
        } catch (IOException e) {
            throw InputErrors.unusable(copies, e);
        }
    }

    /** The path may be one of another operating system. */
    private static Path copyOf(Path out, String original) {
        String path = OF_A_COPY.matcher(original.replace('\\', '/')).replaceFirst("");
        Path copy = ReportFolder.state(out, FOLDER);
        for (String name : path.replace(":", "").split("/", -1)) {
            copy = name.isEmpty() || name.equals("..") ? copy : copy.resolve(UserFiles.of(name));
        }
        return copy;
    }
}
