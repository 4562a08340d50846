package org.tilejudge.course.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.message.Language;

/**
 * All that says how a class is graded.
 *
 * @param downloads folders or archives as a course system gives them, the earliest first; none to go by the folder's
 * @param out the report folder, which also keeps what later runs need
 * @param earlier whether the downloads of earlier runs count too
 * @param assignment a file or the name of one that ships; {@code null} for a download's own {@code
 *     assignment.yaml}, or else for one problem
 * @param problem what is asked where there is no assignment
 * @param libraries jars that submissions may use, beside those that the assignment names
 * @param run {@code auto} or the file of a run description, for every part that runs a program; or {@code null}
 * @param language that of the pages
 * @param flags these options as a command line spells them, which the folder keeps for later runs
 */
public record GradingOptions(
        List<Path> downloads,
        Path out,
        EarlierDownloads earlier,
        @Nullable Path assignment,
        ExerciseChoice problem,
        List<Path> libraries,
        @Nullable String run,
        Sheets sheets,
        Reading reading,
        Judging judging,
        Language language,
        List<String> flags) {

    /** What becomes of the downloads that the report folder has. */
    public enum EarlierDownloads {
        KEEP,
        FORGET
    }

    /**
     * The instructor's sheets. The first three are looked for beside the assignment where none is named.
     *
     * @param gradeColumn the column to fill in a course system's sheet, where several could be
     */
    public record Sheets(
            @Nullable Path roster,
            List<Path> marks,
            @Nullable Path late,
            @Nullable Path canvas,
            @Nullable Path moodle,
            @Nullable String gradeColumn,
            Charset encoding) {

        /** Names none. */
        public static final Sheets USUAL = new Sheets(null, List.of(), null, null, null, null, UTF_8);
    }

    /**
     * How the downloads are read.
     *
     * @param sources the encoding of source files
     * @param sourcesOf other encodings, by a student's id or name
     * @param names the encoding of names in archives
     */
    public record Reading(
            Charset sources, Map<String, Charset> sourcesOf, Charset names, InputLimits limits, int mostSubmissions) {

        /** UTF-8 throughout, and the usual limits. */
        public static final Reading USUAL = new Reading(UTF_8, Map.of(), UTF_8, InputLimits.DEFAULT, 10_000);
    }

    /**
     * Where submissions run.
     *
     * @param judge starts the judge when it is first needed; the run closes it
     * @param sandbox what that judge was asked for, since results are reused only under the same
     * @param jobs how many students are graded at once
     */
    public record Judging(Supplier<Judge> judge, Sandbox sandbox, int jobs) {

        /** Judges on this machine. */
        public static Judging here(Sandbox sandbox, int jobs) {
            return new Judging(() -> LocalJudge.start(sandbox), sandbox, jobs);
        }
    }

    /** Returns the usual options: the download's own assignment and sheets, all cores, and pages in English. */
    public static GradingOptions of(Path download, Path out) {
        return new GradingOptions(
                List.of(download),
                out,
                EarlierDownloads.KEEP,
                null,
                ExerciseChoice.USUAL,
                List.of(),
                null,
                Sheets.USUAL,
                Reading.USUAL,
                Judging.here(Sandbox.AUTO, Runtime.getRuntime().availableProcessors()),
                Language.ENGLISH,
                List.of());
    }

    /** Returns these options with another judge. */
    public GradingOptions with(Judging other) {
        return new GradingOptions(
                downloads, out, earlier, assignment, problem, libraries, run, sheets, reading, other, language, flags);
    }

    /**
     * Returns the assignment's file: the one that is named, or else that of one of these downloads unless a problem is.
     */
    public Optional<Path> assignmentFile(List<Path> homes) {
        return Optional.ofNullable(assignment)
                .or(() -> homes.stream()
                        .map(home -> home.resolve(AssignmentFile.USUAL_NAME))
                        .filter(file -> !problem.namesTests() && Files.exists(file))
                        .findFirst());
    }
}
