package org.tilejudge.course.student;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.assignment.Measure;
import org.tilejudge.course.assignment.Part;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.assignment.Work;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.lab.Exam;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Yaml;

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
        StringBuilder yaml =
                new StringBuilder("# The public tests. Your mark comes from the instructor's own copy.\nschema: 1\n");
        yaml.append("title: " + Yaml.quoted(open.title()) + "\n" + policy(open.policy()) + "parts:\n");
        for (Part part : open.parts()) {
            Map<String, Object> keys = new LinkedHashMap<>();
            keys.put("title", Yaml.quoted(part.title()));
            keys.put("points", part.points());
            if (part.work() instanceof Work.Solving work) {
                // A part's id need not be a good name for a folder.
                String folder = "part-" + (open.parts().indexOf(part) + 1);
                ProblemText.files(work.scored()).forEach((name, text) -> files.put(FOLDER + folder + "/" + name, text));
                keys.put("problem", "./" + folder);
                solving(work, keys);
            } else if (part.work() instanceof Work.Estimating work) {
                estimating(work, keys);
            } else {
                keys.put("score", "manual");
            }
            yaml.append("  " + Yaml.quoted(part.id()) + ":\n");
            keys.forEach((key, value) -> yaml.append("    " + key + ": " + value + "\n"));
        }
        files.put(FOLDER + AssignmentFile.USUAL_NAME, yaml.toString());
        return files;
    }

    private static String policy(Policy policy) {
        String structure = policy.structure() instanceof Policy.Structure.Costs costs
                ? "costs " + costs.points()
                : policy.structure() instanceof Policy.Structure.Advisory ? "advisory" : "required";
        Deadline deadline = policy.deadline();
        String late = deadline.due() == null
                ? ""
                : "late: {due: " + deadline.due() + ", percent-per-day: " + deadline.percentPerDay() + "}\n";
        return "structure: " + structure + "\ntables: " + Texts.word(policy.tables()) + "\nhints: "
                + Texts.word(policy.hints()) + "\n" + late;
    }

    private static void solving(Work.Solving work, Map<String, Object> keys) {
        Optional.ofNullable(work.className()).ifPresent(name -> keys.put("class", name));
        keys.put("public-tests", "own");
        if (work.measure() instanceof Measure.Efficiency efficiency) {
            keys.put("score", "efficiency");
            keys.put("against", efficiency.reference());
        } else if (work.measure() instanceof Measure.Match match) {
            keys.put("match", match.reference());
        } else if (work.measure() instanceof Measure.Correctness) {
            keys.put("score", "correctness");
        }
    }

    private static void estimating(Work.Estimating work, Map<String, Object> keys) {
        Optional.ofNullable(work.className()).ifPresent(name -> keys.put("class", name));
        keys.put("score", "heuristic");
        keys.put("goal", Layout.compact(work.goal()));
        keys.put(work.aim() == Exam.Aim.SAME_VALUES ? "match" : "against", work.reference());
        keys.put("limits", LimitKeys.write(work.limits()));
    }
}
