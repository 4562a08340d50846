package org.tilejudge.contest.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.ExportedClass;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.judge.targeted.TargetedTests;
import org.tilejudge.support.YamlWriter;
import org.tilejudge.support.ZipWriter;

class ClassExportTest {

    private static final String SPECIAL = "- a: #b 'c' \"d\" [e] {f} &g *h !i %j @k `l` | > \\ 八\nm\t: null";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"icpc, required, eight", "icpc, advisory, poj1077", "score, costs 10, eight", "score, advisory, poj1077"
    })
    void theAssignmentHasTheContestsHiddenTestsLimitsAndScores(String ranking, String structure, String problem)
            throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.restart(
                    YamlWriter.write(Map.of(
                            "title",
                            SPECIAL,
                            "seed",
                            SPECIAL,
                            "minutes",
                            60,
                            "ranking",
                            ranking,
                            "structure",
                            structure,
                            "tables",
                            "allowed",
                            "problems",
                            Map.of(
                                    "A",
                                    Map.of(
                                            "problem",
                                            problem,
                                            "distances",
                                            "8-12",
                                            "hidden-tests",
                                            4,
                                            "limits",
                                            Map.of("seconds", "0.25", "steps", "5e6"))))),
                    bed.judge);
            ContestProblem posed = bed.context().contest().problem("A");

            Assignment assignment = AssignmentFile.read(export(bed.context(), posed));

            Exercise.Judged exported = assignment.part("A").judged().orElseThrow();
            assertThat(bed.context().contest().seed()).isEqualTo(SPECIAL);
            assertThat(assignment.title()).isEqualTo(SPECIAL + ", A");
            assertThat(assignment.points()).isEqualTo(Points.HUNDRED);
            assertThat(assignment.policy().rules()).isEqualTo(posed.rules());
            assertThat(exported.scored().tests()).hasSize(4);
            assertThat(exported.scored().limits().time()).isEqualTo(Duration.ofMillis(250));
            assertThat(exported).isEqualTo(posed.exercise());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draw: targeted | hidden-tests: 6
            draw: targeted | public-tests: own
            board: public  | hidden-tests: 6
            board: public  | public-tests: own
            """)
    void theAssignmentDrawsAsTheContestDoes(String top, String keys) throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.restart(
                    "schema: 1\ntitle: T\nminutes: 5\n%s\nproblems:\n  A: {problem: eight, %s}\n".formatted(top, keys),
                    bed.judge);
            ContestProblem posed = bed.context().contest().problem("A");

            Assignment assignment = AssignmentFile.read(export(bed.context(), posed));

            assertThat(assignment.part("A").exercise()).isEqualTo(posed.exercise());
            assertThat(posed.asJudged().tests().stream().anyMatch(TargetedTests::isOne))
                    .isEqualTo(top.startsWith("draw"));
        }
    }

    @Test
    @Tag("slow")
    void theClassThatAContestantChoseForADriverIsTheOneThatIsGraded() throws IOException {
        String fast = new String(Problems.files("leetcode773").get("submissions/accepted/Solution.java"), UTF_8)
                .replace("Solution", "Fast");
        try (Judge judge = LocalJudge.start();
                Testbed bed = new Testbed(folder, "")) {
            bed.restart(Testbed.FILE.replace("eight", "leetcode773") + "structure: required\n", judge);
            bed.send(bed.request("/api/submissions?problem=A&file=Fast.java&class=Fast", bed.one)
                    .POST(HttpRequest.BodyPublishers.ofString(fast)));
            bed.settle();
            Path assignment = export(bed.context(), bed.context().contest().problem("A"));
            try (Pile pile = new Pile(folder.resolve("class.zip"), UTF_8)) {
                Submission exported = pile.read(
                        "s1", pile.items().stream().filter(Item::isFolder).toList(), UTF_8, InputLimits.DEFAULT);
                Assignment asked = AssignmentFile.read(assignment);

                assertThat(bed.context().submissions().all().get(0).verdict()).contains(Verdict.AC);
                assertThat(judge.judge(asked.part("A")
                                        .judged()
                                        .orElseThrow()
                                        .job(exported, asked.policy().rules()))
                                .verdict())
                        .isEqualTo(Verdict.AC);
            }
        }
    }

    @Test
    void nobodyIsLostToAnothersName() throws IOException {
        try (Testbed bed = new Testbed(folder, "")) {
            String[][] people = {
                {"li", "Wang"}, {"wang", "Li"}, {"weili", "x"}, {"w2", "Li Wei"}, {"a b", "No 9"}, {"c d", "no8x"},
                {"e", "7"}, {"é", "no"}, {"007", "src"}, {"7", "007"}, {"src", ""}, {"submissions", ""}
            };
            Arrays.stream(people).forEach(person -> bed.judged(bed.enrol(person[0], person[1]), "AC"));

            assertThat(ExportedClass.grades(bed, folder, bed.judge))
                    .filteredOn(grade -> grade.status() == Grade.Status.GRADED)
                    .extracting(grade -> grade.student().id())
                    .containsExactlyInAnyOrder(
                            Arrays.stream(people).map(person -> person[0]).toArray(String[]::new));
        }
    }

    private Path export(ContestContext context, ContestProblem problem) throws IOException {
        Path file = folder.resolve("class.zip");
        try (OutputStream out = Files.newOutputStream(file)) {
            ZipWriter zip = new ZipWriter(out);
            new ClassExport(context, problem).write("", zip);
            zip.finish();
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return Files.write(
                    folder.resolve(AssignmentFile.USUAL_NAME),
                    zip.getInputStream(zip.getEntry(AssignmentFile.USUAL_NAME)).readAllBytes());
        }
    }
}
