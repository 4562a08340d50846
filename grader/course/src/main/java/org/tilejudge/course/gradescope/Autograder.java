package org.tilejudge.course.gradescope;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.marking.Assessor;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.marking.Paperwork;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.io.Bundle;
import org.tilejudge.judge.internal.io.Places;
import org.tilejudge.judge.submission.Submissions;

/** The zip that Gradescope builds its image from, and what that does with one submission. */
public final class Autograder {
    private static final String SCRIPTS = "org/tilejudge/course/gradescope/scripts";

    private Autograder() {}

    /** Writes a new zip of the scripts, our jar, and the assignment with the folders that it names. */
    public static void write(Assignment assignment, Path jar, Path zip) throws IOException {
        Path file = assignment.files().get(0).toAbsolutePath().normalize();
        Path home = requireNonNull(file.getParent());
        try (FileSystem inside =
                FileSystems.newFileSystem(zip, Map.of("create", true, "enablePosixFileAttributes", true))) {
            for (Map.Entry<String, byte[]> script : Bundle.files(SCRIPTS).entrySet()) {
                Files.setPosixFilePermissions(
                        Files.write(inside.getPath(script.getKey()), script.getValue()),
                        PosixFilePermissions.fromString("rwxr-xr-x"));
            }
            copy(jar, inside.getPath("tilejudge.jar"));
            copy(file, inside.getPath("assignment", AssignmentFile.USUAL_NAME));
            for (Path named : assignment.files().subList(1, assignment.files().size())) {
                if (!named.toAbsolutePath().normalize().startsWith(home)) {
                    throw new BadInputException(
                            named + " lies outside the assignment's folder; move it in, and name it from there");
                }
                try (Stream<Path> files = Files.walk(named.toAbsolutePath().normalize())) {
                    for (Path each : files.filter(Files::isRegularFile).toList()) {
                        copy(
                                each,
                                inside.getPath(
                                        "assignment", home.relativize(each).toString()));
                    }
                }
            }
        }
    }

    /** Marks the submission below Gradescope's root. Manual parts and lateness are left to Gradescope itself. */
    public static Feedback mark(Assignment assignment, Path root, Assessor assessor) {
        Marker marker = new Marker(assignment.automatic(), assessor);
        Paperwork papers = Paperwork.blank(Person.of("submission", ""));
        Path folder = Places.existing(root.resolve("submission"));
        Submission submission;
        try {
            submission = Submissions.read(folder);
        } catch (BadInputException e) {
            return marker.unreadable(papers, String.valueOf(e.getMessage()));
        }
        return marker.mark(papers, submission, 0);
    }

    private static void copy(Path file, Path into) throws IOException {
        Files.createDirectories(requireNonNull(into.toAbsolutePath().getParent()));
        Files.setPosixFilePermissions(
                Files.copy(file, into, StandardCopyOption.REPLACE_EXISTING),
                PosixFilePermissions.fromString("rw-r--r--"));
    }
}
