package org.tilejudge.course.student;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.AssignmentWriter;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.PartWriter;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.support.YamlWriter;

/** An assignment as a project carries it: without its seed, and with each part's public tests as those that count. */
public final class PublicAssignment {
    /** Among the tests' resources, which the judge leaves out of a submission. */
    private static final String FOLDER = "src/test/resources/assignment/";

    private PublicAssignment() {}

    /** Returns the assignment that a project carries, if it does. */
    public static Optional<Assignment> in(Path project) {
        Path file = project.resolve(FOLDER + AssignmentFile.USUAL_NAME);
        return Files.isRegularFile(file)
                ? Optional.of(AssignmentFile.readSeedless(file).publicView())
                : Optional.empty();
    }

    /** Returns the files that carry it, by their paths in a project. */
    static Map<String, String> files(Assignment open) {
        Map<String, String> files = new TreeMap<>();
        Map<String, Map<String, Object>> parts = new LinkedHashMap<>();
        for (Part part : open.parts()) {
            // A part's id need not be a good name for a folder.
            String folder = "part-" + (parts.size() + 1);
            parts.put(part.id(), PartWriter.withOwnTests(part, "./" + folder));
            part.judged()
                    .map(Exercise.Judged::scored)
                    .filter(problem -> problem.question().hasListedTests())
                    .ifPresent(problem -> ProblemText.files(problem)
                            .forEach((name, text) -> files.put(FOLDER + folder + "/" + name, text)));
        }
        open.starter().forEach((path, text) -> files.put(FOLDER + AssignmentWriter.STARTER + "/" + path, text));
        files.put(
                FOLDER + AssignmentFile.USUAL_NAME,
                YamlWriter.write(
                        "The public tests. Your mark comes from the instructor's own copy.",
                        AssignmentWriter.keys(open.title(), null, open.policy(), parts)));
        return files;
    }
}
