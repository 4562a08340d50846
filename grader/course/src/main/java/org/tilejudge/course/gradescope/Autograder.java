package org.tilejudge.course.gradescope;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.io.FilenameUtils;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.view.GradescopeJson;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Json;

/** The zip that Gradescope builds its image from, and what that does with one submission. */
public final class Autograder {
    private static final String SCRIPTS = "org/tilejudge/course/gradescope/scripts";

    private static final String ASSIGNMENT = "assignment/";

    private Autograder() {}

    /**
     * Returns what the zip holds: the scripts, our jar, the assignment with the files that it names, and further
     * libraries.
     */
    public static SortedMap<String, byte[]> files(Assignment assignment, List<Library> further, Path jar)
            throws IOException {
        Path file = assignment.files().get(0).toAbsolutePath().normalize();
        Path home = requireNonNull(file.getParent());
        SortedMap<String, byte[]> files = BundledFiles.files(SCRIPTS);
        files.putAll(Libraries.inFolder(further));
        files.put("tilejudge.jar", Files.readAllBytes(jar));
        files.put(ASSIGNMENT + AssignmentFile.USUAL_NAME, Files.readAllBytes(file));
        for (Path named : assignment.files().subList(1, assignment.files().size())) {
            Path folder = named.toAbsolutePath().normalize();
            if (!folder.startsWith(home)) {
                throw new InputException(Message.of("course.gradescope.outside", named));
            }
            for (Path each : UserFiles.below(folder).values()) {
                files.put(
                        ASSIGNMENT
                                + FilenameUtils.separatorsToUnix(
                                        home.relativize(each).toString()),
                        Files.readAllBytes(each));
            }
        }
        return files;
    }

    /** Grades the submission below Gradescope's root, and returns the file of results that it has written there. */
    public static Path grade(Assignment assignment, Path root, Judge judge) throws IOException {
        Feedback feedback = mark(assignment, root, judge);
        if (feedback.grade().verdict() == Verdict.JE) {
            // Gradescope knows no pending grade, but shows staff a run that left no results, and lets them repeat it.
            throw new IllegalStateException(feedback.notices().stream()
                    .map(Notice::message)
                    .reduce(Message.NONE, Message::and)
                    .english());
        }
        return Files.writeString(
                Files.createDirectories(root.resolve("results")).resolve("results.json"),
                Json.text(new GradescopeJson(feedback), GradescopeJson::write));
    }

    /** Manual parts and lateness are left to Gradescope itself. */
    private static Feedback mark(Assignment assignment, Path root, Judge judge) {
        Marker marker = new Marker(assignment.automatic(), judge);
        InstructorInput input = InstructorInput.blank(Person.of("submission", ""));
        Path folder = UserFiles.existing(root.resolve("submission"));
        Submission submission;
        try {
            submission = Submissions.read(folder);
        } catch (InputException e) {
            if (InputErrors.isDiskFull(e)) {
                throw e;
            }
            return marker.unreadable(input, e.reason(), 0);
        }
        return marker.mark(input, submission, 0);
    }
}
