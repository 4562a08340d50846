package org.tilejudge.course.student;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.AssignmentWriter;
import org.tilejudge.exercise.Draw;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.PartWriter;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.support.Bytes;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.YamlWriter;

/** An assignment as a project carries it: without its seed, and with each part's public tests as those that count. */
public final class PublicAssignment {
    /** Among the tests' resources, which the judge leaves out of a submission. */
    private static final String FOLDER = "src/test/resources/assignment/";

    private static final String TO_THE_PROJECT = "../../../../";
    private static final String PROVIDED = "provided";

    private PublicAssignment() {}

    /** Returns the assignment that a project carries, if it does. */
    public static Optional<Assignment> in(Path project) {
        Path file = project.resolve(FOLDER + AssignmentFile.USUAL_NAME);
        return Files.isRegularFile(file)
                ? Optional.of(AssignmentFile.readSeedless(file).publicView())
                : Optional.empty();
    }

    /** Returns the files that carry it, by their paths in a project. */
    static Map<String, byte[]> files(Assignment open, ProjectComments comments) {
        Map<String, String> files = new TreeMap<>();
        Map<String, byte[]> others =
                new TreeMap<>(Libraries.inFolder(open.provided().libraries()));
        List<String> libraries =
                others.keySet().stream().map(TO_THE_PROJECT::concat).toList();
        Map<String, Map<String, Object>> parts = new LinkedHashMap<>();
        for (Part part : open.parts()) {
            // A part's id need not be a good name for a folder.
            String folder = "part-" + (parts.size() + 1);
            parts.put(part.id(), PartWriter.withOwnTests(part, "./" + folder));
            part.judged()
                    .ifPresent(judged -> filesOf(judged.scored())
                            .forEach((name, bytes) -> others.put(FOLDER + folder + "/" + name, bytes)));
        }
        Map<String, Object> keys =
                AssignmentWriter.keys(open.title(), null, Draw.TARGETED, open.policy(), libraries, parts);
        open.missingPackage().ifPresent(name -> keys.put("library-package", name));
        open.provided().sources().forEach((path, text) -> {
            keys.put(PROVIDED, PROVIDED);
            files.put(FOLDER + PROVIDED + "/" + path, text);
        });
        open.starter().forEach((path, text) -> files.put(FOLDER + AssignmentWriter.STARTER + "/" + path, text));
        files.put(
                FOLDER + AssignmentFile.USUAL_NAME,
                YamlWriter.write(
                        comments.translate("The public tests. Your mark comes from the instructor's own copy."), keys));
        others.putAll(NewFiles.encoded(files));
        return others;
    }

    private static Map<String, byte[]> filesOf(Problem problem) {
        if (problem.question() instanceof Question.UnitTests asked) {
            Map<String, byte[]> files = NewFiles.encoded(asked.tests().sources());
            asked.tests().files().forEach((name, bytes) -> files.put(name, Bytes.of(bytes)));
            return files;
        }
        if (problem.question() instanceof Question.Api asked) {
            return NewFiles.encoded(asked.stubs());
        }
        return problem.question().hasListedTests() ? NewFiles.encoded(ProblemText.files(problem)) : Map.of();
    }
}
