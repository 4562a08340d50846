package org.tilejudge.contest.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.tilejudge.api.Solver;
import org.tilejudge.contest.board.Cell;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.contest.store.ContestFolder;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.AssignmentWriter;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.PartWriter;
import org.tilejudge.exercise.Points;
import org.tilejudge.exercise.StructurePolicy;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.library.Libraries;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.YamlWriter;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.view.Csv;

/**
 * One problem as a class for {@code grade}: a folder for each contestant, a roster, and an assignment with the same
 * tests.
 */
public record ClassExport(ContestContext context, ContestProblem problem) {
    /** Hidden, so that {@code grade} takes it for no student's. */
    private static final String OWN_PROBLEM = ".problem";

    /** Adds the class to a zip, with this in front of each path. */
    public void write(String prefix, ZipWriter zip) throws IOException {
        List<List<?>> roster = new ArrayList<>(List.of(List.of("id", "name", "login")));
        Schedule schedule = context.schedule();
        List<Entrant> contestants = new RosterService(context).contestants();
        Map<Long, String> folders = ExportFolders.of(contestants);
        for (Entrant contestant : contestants) {
            String folder = requireNonNull(folders.get(contestant.number()));
            roster.add(List.of(contestant.id(), contestant.name(), folder));
            List<StoredSubmission> own = context.submissions().of(contestant).stream()
                    .filter(stored -> stored.problem().equals(problem.label()) && schedule.counts(stored))
                    .toList();
            if (!own.isEmpty()) {
                Cell.Best best = Cell.of(problem.label(), own, problem.ranking(), schedule, any -> false)
                        .best();
                StoredSubmission chosen = best == null ? own.get(own.size() - 1) : best.submission();
                zip.addAll(prefix + folder + "/", files(chosen));
            }
        }
        zip.add(prefix + "roster.csv", Csv.forExcel(roster)).add(prefix + AssignmentFile.USUAL_NAME, assignment());
        zip.addAll(prefix + ".", libraries());
        if (problem.source().folder() != null) {
            copy(problem.source().folder(), prefix + OWN_PROBLEM + "/", zip);
        }
    }

    /**
     * An assignment can't name a class for each student, so a choice among several goes where the judge looks for one.
     * That would break the template's rule that all solvers are registered, so it is done only where that costs
     * nothing.
     */
    private Map<String, byte[]> files(StoredSubmission stored) {
        Submission submission = context.submissions().submission(stored);
        Map<String, byte[]> files = SubmissionFiles.of(submission);
        String entry = context.submissions().report(stored).entry();
        if (submission.entry() == null || entry == null) {
            return files;
        }
        if (SolutionDriver.isDriver(entry)) {
            replace(files, JarFile.MANIFEST_NAME, SolutionDriver.MANIFEST_KEY + " " + submission.entry());
        } else if (problem.rules().structure() instanceof StructurePolicy.Advisory) {
            replace(files, "META-INF/services/" + Solver.class.getName(), entry);
            replace(files, JarFile.MANIFEST_NAME, "Main-Class: " + entry);
        }
        return files;
    }

    private static void replace(Map<String, byte[]> files, String name, String line) {
        files.keySet().removeIf(path -> path.endsWith(name));
        files.put(name, (line + "\n").getBytes(UTF_8));
    }

    /** Their folder is hidden too. */
    private Map<String, byte[]> libraries() {
        return Libraries.inFolder(problem.exercise().scored().provided().libraries());
    }

    private String assignment() {
        ContestProblem.Source source = problem.source();
        Map<String, Object> part = PartWriter.withDrawnTests(
                new Part(problem.label(), problem.label(), Points.HUNDRED, problem.exercise()),
                source.folder() == null ? problem.asJudged().id() : "./" + OWN_PROBLEM,
                source.keys());
        return YamlWriter.write(AssignmentWriter.keys(
                context.contest().title() + ", " + problem.label(),
                context.contest().seed(),
                source.draw(),
                Policy.of(problem.rules()),
                libraries().keySet().stream().map(path -> "." + path).toList(),
                Map.of(problem.label(), part)));
    }

    /** The problem's folder may also hold the data folder, or a repository's history. */
    private static void copy(Path folder, String prefix, ZipWriter zip) throws IOException {
        for (Map.Entry<String, Path> file :
                UserFiles.below(folder, FileVisitOption.FOLLOW_LINKS).entrySet()) {
            if (!("/" + file.getKey()).contains("/.")
                    && !Files.exists(file.getValue().resolveSibling(ContestFolder.DATABASE))) {
                zip.add(prefix + file.getKey(), Files.readAllBytes(file.getValue()));
            }
        }
    }
}
