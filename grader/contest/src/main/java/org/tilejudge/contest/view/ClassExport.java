package org.tilejudge.contest.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.api.Solver;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.model.Challenge;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Receipt;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.Office;
import org.tilejudge.contest.service.Venue;
import org.tilejudge.contest.store.DataFolder;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.codec.LimitKeys;
import org.tilejudge.report.Csv;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.Yaml;
import org.tilejudge.support.ZipWriter;

/**
 * One problem as a class for {@code grade}: a folder for each contestant, a roster, and an assignment with the same
 * tests.
 */
public record ClassExport(Venue venue, Challenge challenge) {
    /** Hidden, so that {@code grade} takes it for no student's. */
    private static final String OWN_PROBLEM = ".problem";

    /** Adds the class to a zip, with this in front of each path. */
    public void write(String prefix, ZipWriter zip) throws IOException {
        List<List<?>> roster = new ArrayList<>(List.of(List.of("id", "name", "login")));
        Schedule schedule = venue.schedule();
        for (Entrant contestant : new Office(venue).contestants()) {
            roster.add(List.of(contestant.id(), contestant.name(), folder(contestant)));
            List<Receipt> own = venue.ledger().of(contestant).stream()
                    .filter(receipt -> receipt.problem().equals(challenge.label()))
                    .toList();
            if (!own.isEmpty()) {
                Cell.Best best = Cell.of(challenge.label(), own, challenge.ranking(), schedule, any -> false)
                        .best();
                Receipt chosen = best == null ? own.get(own.size() - 1) : best.receipt();
                zip.addAll(prefix + folder(contestant) + "/", files(chosen));
            }
        }
        zip.add(prefix + "roster.csv", Csv.forExcel(roster)).add(prefix + AssignmentFile.USUAL_NAME, assignment());
        if (challenge.source().folder() != null) {
            copy(challenge.source().folder(), prefix + OWN_PROBLEM + "/", zip);
        }
    }

    /** Any other id might be no file's name, or be taken for a course system's. The roster ties the two together. */
    private static String folder(Entrant contestant) {
        return contestant.id().matches("[A-Za-z0-9]+") ? contestant.id() : "no-" + contestant.number();
    }

    /**
     * An assignment can't name a class for each student, so a choice among several goes where the judge looks for one.
     * That would break the template's rule that all solvers are registered, so it is done only where that costs
     * nothing.
     */
    private Map<String, byte[]> files(Receipt receipt) {
        Submission submission = venue.ledger().submission(receipt);
        Map<String, byte[]> files = SubmissionFiles.of(submission);
        String entry = venue.ledger().report(receipt).entry();
        if (submission.entry() != null && entry != null && challenge.structure() instanceof Policy.Structure.Advisory) {
            Map.of("META-INF/services/" + Solver.class.getName(), entry, "META-INF/MANIFEST.MF", "Main-Class: " + entry)
                    .forEach((name, line) -> {
                        files.keySet().removeIf(path -> path.endsWith(name));
                        files.put(name, (line + "\n").getBytes(UTF_8));
                    });
        }
        return files;
    }

    private String assignment() {
        Problem problem = challenge.problem();
        Map<String, String> part = new TreeMap<>(challenge.source().keys());
        part.put("problem", challenge.source().folder() == null ? problem.id() : "./" + OWN_PROBLEM);
        if (problem.question() instanceof Question.Puzzles puzzles && puzzles.wants() == Problem.Wants.ANY) {
            part.put("score", "correctness");
        }
        List<String> lines = new ArrayList<>(List.of(
                "schema: 1",
                "title: " + Yaml.quoted(venue.contest().title() + ", " + challenge.label()),
                "seed: " + Yaml.quoted(venue.contest().seed()),
                "structure: " + structure(),
                "tables: " + Texts.word(challenge.tables()),
                "parts:",
                "  " + challenge.label() + ":",
                "    points: 100",
                "    limits: " + LimitKeys.write(problem.limits())));
        part.forEach((key, value) -> lines.add("    " + key + ": " + Yaml.quoted(value)));
        return String.join("\n", lines) + "\n";
    }

    private String structure() {
        if (challenge.structure() instanceof Policy.Structure.Costs costs) {
            return "costs " + costs.points();
        }
        return challenge.structure() instanceof Policy.Structure.Required ? "required" : "advisory";
    }

    /** The problem's folder may also hold the data folder, or a repository's history. */
    private static void copy(Path folder, String prefix, ZipWriter zip) throws IOException {
        for (Map.Entry<String, Path> file :
                UserFiles.below(folder, FileVisitOption.FOLLOW_LINKS).entrySet()) {
            if (!("/" + file.getKey()).contains("/.")
                    && !Files.exists(file.getValue().resolveSibling(DataFolder.DATABASE))) {
                zip.add(prefix + file.getKey(), Files.readAllBytes(file.getValue()));
            }
        }
    }
}
