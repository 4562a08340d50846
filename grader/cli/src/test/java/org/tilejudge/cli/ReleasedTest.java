package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.file.ContestFile;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.page.ReportWriter;
import org.tilejudge.course.store.DecisionFile;
import org.tilejudge.course.store.DownloadCopies;
import org.tilejudge.course.store.InputCopies;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.MarkerFile;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.store.StoredJson;
import org.tilejudge.course.student.PublicAssignment;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.ZipFiles;
import org.tilejudge.web.Secrets;

/** What earlier releases stored still opens, and what they answered in JSON is still answered. */
class ReleasedTest {
    private static final Path STORED = Path.of("../../testdata/released/stored-1");

    @TempDir
    Path folder;

    @BeforeEach
    void copyWhatWasStored() throws IOException {
        NewFiles.write(folder, Downloads.files(STORED, ""));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "judge | judge ~/class/a.java --problem ~/problem --count",
                "judge-parts | judge ~/project",
                "pack | pack ~/project",
                "init | init ~/new",
                "init-handouts | init ~/new",
                "judge-parts-notes | judge ~/project",
                "pack-notes | pack ~/project",
                "grade | grade ~/class --assignment ~/assignment.yaml --out ~/fresh",
                "solve | solve 123/045 --with iddfs --trace",
                "compare | compare bfs --size 2x3 --distances 3 --boards 1",
                "certify | certify reference:dls --goal 123/450",
                "audit | audit reference:manhattan --goal 123/450",
                "distance | distance 123/045",
                "table | table verify ~/tables",
                "problem-list | problem list",
                "problem-show | problem show ~/problem",
                "problem-new | problem new ~/new --size 2x2 --count 1 --seed 1",
                "problem-verify | problem verify ~/problem",
                "problem-export | problem export ~/problem --out ~/package",
                "judge-diagnosis | judge ../../testdata/diagnoses/closed-on-generation/SeenWhenMadeNewestFirst.java",
                "solve-algorithm | solve 123/045 --with ~/class/a.java --trace",
                "compare-left-out | compare ~/class/a.java --size 2x3 --distances 3 --boards 1",
                "audit-overestimate | audit reference:paper",
                "doctor | doctor",
                "error | judge"
            })
    void noFieldIsLostOrChanged(String name, String command) throws IOException {
        JsonSamples.assertKept(name, run(command), folder);
    }

    @Tag("slow")
    @Test
    void norIsAnyOfTheDrills() throws IOException {
        JsonSamples.assertKept("practice-start", run("practice start neighbours --dir ~/drill"), folder);
        for (String action : List.of("hint", "run", "check", "pause", "give-up", "review", "stats")) {
            JsonSamples.assertKept("practice-" + action, run("practice " + action), folder);
        }
        JsonSamples.assertKept("practice", run("practice"), folder);
        run("practice start bfs-path --dir ~/drill");
        JsonSamples.assertKept("practice-check-search", run("practice check"), folder);
    }

    @Tag("slow")
    @Test
    void norIsAnyOfAnAppeal() throws IOException {
        run("grade ~/class --assignment ~/assignment.yaml --out ~/fresh");

        JsonSamples.assertKept(
                "grade-appeal", run("grade --out ~/fresh --student a --override 5 --reason appeal"), folder);
        run("compare bfs --size 2x3 --distances 3 --boards 1 --csv ~/fresh/figures.csv");
        for (String name : List.of("grades.csv", "figures.csv")) {
            assertThat(folder.resolve("fresh/" + name))
                    .content(UTF_8)
                    .startsWith(Files.readString(STORED.resolveSibling("csv-1/" + name)));
        }
    }

    @Test
    void aProblemAndATableOpen() {
        assertThat(Problems.read(folder.resolve("problem")).tests())
                .extracting(test -> test.referenceMoves().get("bfs"))
                .containsExactly(3, 4);
        assertThat(Outcome.of("table", "verify", folder.resolve("tables")).out())
                .contains("ok, 360 boards");
    }

    @Test
    void aSeedGivesTheSameHiddenTests() {
        Exercise.Judged work = (Exercise.Judged) AssignmentFile.read(folder.resolve("assignment.yaml"))
                .part("search")
                .exercise();

        assertThat(work.scored().tests())
                .extracting(TestCase::input)
                .containsExactly("012/453 123/450\n412/530 123/450\n", "213/045 235/041\n213/405 235/041\n");
    }

    @Test
    void aProjectKeepsItsMarkAndItsAssignment() {
        assertThat(Submissions.read(folder.resolve("project")).origin()).isEqualTo(Submission.Origin.TEMPLATE);
        assertThat(PublicAssignment.in(folder.resolve("project")).orElseThrow().points())
                .hasToString("10");
    }

    @Test
    void overridesAndTheLastRunOpen() {
        try (ReportFolder out = ReportWriter.open(folder.resolve("out"))) {
            assertThat(Overrides.read(out).overrides())
                    .singleElement()
                    .extracting(Overrides.Entry::points)
                    .hasToString("7.5");
            assertThat(LastRun.read(folder.resolve("out")).orElseThrow().options())
                    .containsExactly("--assignment=/course/assignment.yaml");
        }
    }

    @Test
    void overridesOfVersion2AndKeptDownloadsOpen() throws IOException {
        NewFiles.write(folder.resolve("later"), Downloads.files(STORED.resolveSibling("grading-2"), ""));

        try (ReportFolder out = ReportWriter.open(folder.resolve("later"))) {
            assertThat(Overrides.read(out).overrides())
                    .singleElement()
                    .extracting(Overrides.Entry::replaced)
                    .hasToString("5");
            assertThat(DownloadCopies.read(out).handedIn()).containsExactly("a", "b");
            assertThat(DownloadCopies.read(out)
                            .with(List.of(), Set.of())
                            .get(0)
                            .path()
                            .resolve("a.java"))
                    .hasContent("class A {}");
        }
        assertThat(InputCopies.locate(folder.resolve("later"), "/course/roster.csv"))
                .exists();
        // An option that is stored under a name that no flag has would be dropped without a word.
        assertThat(CourseFlags.ALL)
                .map(Flags::spelling)
                .containsAll(LastRun.read(folder.resolve("later")).orElseThrow().options().stream()
                        .map(option -> option.substring(0, option.indexOf('=')))
                        .toList());
    }

    @Test
    void takenMarksOpen() throws IOException {
        Files.copy(
                Path.of("../../testdata/released/marks-1/manual-marks.json"), folder.resolve("out/manual-marks.json"));
        try (ReportFolder out = ReportWriter.open(folder.resolve("out"))) {
            assertThat(DecisionFile.read(out))
                    .containsExactly(new LoggedDecision(
                            1,
                            "",
                            "",
                            List.of(new StoredStudent("a", "Synthetic One", List.of("canvas:101"))),
                            List.of(),
                            new Decision.PartMark("report", List.of(), Points.parse("7.5"), "Clear. 图很清楚。")));
        }
    }

    @Test
    void theDesksFilesOpenAndAreWrittenAsTheyWere() throws IOException {
        Path sample = Path.of("../../testdata/released/desk-1");
        Path log = Files.copy(sample.resolve("decisions.json"), folder.resolve("out/decisions.json"));
        try (ReportFolder out = ReportWriter.open(folder.resolve("out"))) {
            Files.copy(sample.resolve("markers.json"), out.state("markers.json"));
            List<LoggedDecision> read = DecisionFile.read(out);
            DecisionFile.write(read, out);

            assertThat(read)
                    .extracting(logged -> (Object) logged.decision().getClass())
                    .containsExactlyInAnyOrder((Object[]) Decision.class.getPermittedSubclasses());
            assertThat(StoredJson.MAPPER.readTree(log.toFile()))
                    .isEqualTo(StoredJson.MAPPER.readTree(
                            sample.resolve("decisions.json").toFile()));
            assertThat(MarkerFile.read(out)).isEqualTo(Map.of("lecturer", Secrets.hash("0123-4567-89AB-CDEF")));
        }
    }

    private String run(String command) {
        return Outcome.of(
                        new byte[0],
                        Map.of("TILEJUDGE_DATA", folder.resolve("data").toString()),
                        Stream.of((command + " --json").split(" "))
                                .map(word -> word.replace("~", folder.toString()))
                                .toArray())
                .out();
    }

    @Test
    void theKeysOfTheSecondReleaseOpen() throws IOException {
        Path keys = folder.resolve("keys");
        NewFiles.write(keys, Downloads.files(STORED.resolveSibling("keys-2"), ""));
        String anyClass = "org/opentest4j/ValueWrapper.class";
        ZipFiles.write(keys.resolve("lib.jar"), "", Map.of(anyClass, BundledFiles.read(anyClass)));

        assertThat(AssignmentFile.read(keys.resolve("assignment.yaml")).parts()).hasSize(4);
        assertThat(Problems.read(keys.resolve("problem")).run()).isNotNull();
        assertThat(ContestFile.read(keys.resolve("contest.yaml"))
                        .contest("s")
                        .quota()
                        .runsPerMinute())
                .isEqualTo(2);
    }

    @Tag("slow")
    @Test
    void norIsAnyOfADivergence() throws IOException {
        Map<String, byte[]> slip = new TreeMap<>(Downloads.files(Path.of("../../testdata/slips/right"), ""));
        slip.putAll(Downloads.files(Path.of("../../testdata/slips/no-tie-break"), ""));
        NewFiles.write(folder.resolve("slip"), slip);

        JsonSamples.assertKept("judge-divergence", run("judge ~/slip --assignment course-design --part paper"), folder);
    }

    @Tag("slow")
    @Test
    void theResultsOfTheFirstReleaseAreComparedWithTodays() throws IOException {
        Files.copy(STORED.resolveSibling("json-1/grade.json"), folder.resolve("out/results.json"));

        assertThat(run("grade ~/class --assignment ~/assignment.yaml --out ~/out"))
                .contains("\"against\" : \"last-run\"");
    }

    @Test
    void theFolderOfACourseReportIsKnownAsOurs() {
        assertThat(ReportOutput.of("../../testdata/released/report-1").folder().resolve("figures.csv"))
                .exists();
    }
}
