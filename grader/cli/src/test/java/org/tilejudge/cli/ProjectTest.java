package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.student.PublicAssignment;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;

class ProjectTest {
    private static final String ASSIGNMENT = """
            schema: 1
            title: "搜索: two ways"
            seed: sesame
            structure: costs 2.5
            hints: off
            starter: given
            late: {due: 2027-01-15, percent-per-day: 10}
            parts:
              fast:
                {class: solver.astar.Fast, points: 10, score: efficiency, against: astar, distances: 20-25,
                 limits: {memory-mib: 32}}
              自定: {class: Own, points: 5, problem: ./own, distances: 20-25}
              unseen: {class: Own, points: 5, problem: ./own, public-tests: 0}
              h: {points: 5, score: heuristic, size: 2x3}
            """;

    private static final Pattern COMMENT = Pattern.compile("(?ms)/\\*\\*.*?\\*/|<!--.*?-->|(^# |// )[^\\n]*");

    @TempDir
    Path folder;

    @Test
    void aProjectHoldsThePublicTestsAndNothingSecret() throws IOException {
        assertThat(Outcome.of(
                                "problem",
                                "new",
                                folder.resolve("own"),
                                "--format",
                                "luogu-p1379",
                                "--distances",
                                "20-25",
                                "--count",
                                3,
                                "--seed",
                                1)
                        .code())
                .isZero();
        Files.writeString(folder.resolve("handout.md"), "Read me");
        Files.createDirectory(folder.resolve("handout.assets"));
        Files.writeString(Files.createDirectory(folder.resolve("given")).resolve("Util.java"), "class Util {}");
        Path file = Files.writeString(folder.resolve("assignment.yaml"), ASSIGNMENT);
        Path project = folder.resolve("my project");

        assertThat(Outcome.of("init", project, "--assignment", file).out())
                .contains("solver/astar/Fast.java", "solver/MyHeuristic.java", "for students to read: handout.md")
                .doesNotContain("seed");

        Assignment whole = AssignmentFile.read(file);
        List<String> hidden = whole.parts().stream()
                .flatMap(part -> part.exercise() instanceof Exercise.Judged work
                        ? work.scored().tests().stream()
                        : Stream.empty())
                .flatMap(test -> test.input().lines())
                .toList();
        String all = Downloads.files(project, "").values().stream()
                .map(bytes -> new String(bytes, UTF_8))
                .collect(joining());
        assertThat(all).contains("Read me").doesNotContain("sesame").doesNotContain(hidden);
        Assignment carried = PublicAssignment.in(project).orElseThrow();
        assertThat(carried.policy()).isEqualTo(whole.policy());
        assertThat(carried.parts().stream().map(ProjectTest::terms))
                .isEqualTo(whole.publicView().parts().stream()
                        .map(ProjectTest::terms)
                        .toList());
        assertThat(carried.part("unseen").isHidden()).isTrue();
    }

    @Test
    void oneProblemsOptionsAskForAPart() {
        assertThat(Outcome.of("init", folder, "--assignment", "../../testdata/sample-class/assignment.yaml")
                        .out())
                .contains("the seed is the example's");

        assertThat(Outcome.of("judge", folder, "--count").err()).contains("--count needs --part");
        assertThat(Outcome.of("judge", folder, "--part", "bsf").err()).contains("did you mean 'bfs'?");
        assertThat(Outcome.of("judge", folder).out())
                .contains("These tests earn 0 of 80 points")
                .containsPattern("(?s)(not written yet +0 +\\d+\\R.*){4}")
                .doesNotContain(" RE ");
    }

    @Test
    void anUntouchedSolverIsToldSoInOneLine() {
        Outcome.of("init", folder);

        Outcome judged = Outcome.of("judge", folder);

        assertThat(judged.out().lines())
                .containsExactly("MySolver.solve is not written yet. Replace its throw with your own code.");
        assertThat(judged.code()).isEqualTo(1);
    }

    @Test
    void pointsThatValidPathsLoseHaveTheirReason() throws IOException {
        Path file = Files.writeString(folder.resolve("assignment.yaml"), """
                schema: 1
                title: Short paths
                seed: sesame
                hints: off
                structure: advisory
                draw: targeted
                parts: {short: {points: 10}}
                """);

        assertThat(Outcome.of(
                                "judge",
                                "../../testdata/diagnoses/closed-on-generation/SeenWhenMadeNewestFirst.java",
                                "--assignment",
                                file)
                        .out())
                .contains("short: paths longer than the shortest in ");
    }

    @Test
    void packWarnsOfAMissingReportAndLeavesOutWhatIsNoWork() throws IOException {
        Outcome.of("init", folder, "--assignment", "course-design");
        for (String name : List.of("tilejudge", "tilejudge.cmd", "tilejudge.jar", "~$port.docx", "Thumbs.db")) {
            Files.writeString(folder.resolve(name), "not theirs");
        }
        Files.createFile(folder.resolve("empty.docx"));
        Files.writeString(folder.resolve("report.html"), "as compare writes it");

        assertThat(Outcome.of("pack", folder).out())
                .contains("Warning: the zip has no report", "report, which is worth 20");

        Files.writeString(folder.resolve("课程设计.pdf"), "a report");
        JsonNode packed = Outcome.of("pack", folder, "--json").json();

        assertThat(packed.get("notes")).isEmpty();
        assertThat(packed.get("files"))
                .map(JsonNode::asText)
                .filteredOn(name -> !name.startsWith("src/"))
                .containsExactlyInAnyOrder(
                        "README.md",
                        "empty.docx",
                        "handout.md",
                        "pom.xml",
                        "report.html",
                        "tilejudge.yaml",
                        "课程设计.pdf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "course-design"})
    void inChineseEveryCommentIsTranslatedAndTheCodeIsTheSame(String assignment) throws IOException {
        Map<String, byte[]> english = written(assignment, "en");
        Map<String, byte[]> chinese = written(assignment, "zh");

        assertThat(chinese.keySet()).isEqualTo(english.keySet());
        assertThat(new String(chinese.get("README.md"), UTF_8)).startsWith("# 我的");
        chinese.keySet().removeIf(name -> name.matches(".*\\.md|src/test/.*/(org/tilejudge|part-\\d)/.*"));
        chinese.forEach((name, bytes) -> {
            String text = new String(bytes, UTF_8);
            assertThat(COMMENT.matcher(text).results().map(MatchResult::group))
                    .as(name)
                    .allSatisfy(comment ->
                            assertThat(comment).containsPattern("\\p{IsHan}").doesNotContainPattern("\\b([a-z]+ ){4}"));
            assertThat(COMMENT.matcher(text).replaceAll(""))
                    .isEqualTo(COMMENT.matcher(new String(english.get(name), UTF_8))
                            .replaceAll(""));
        });
    }

    private Map<String, byte[]> written(String assignment, String language) throws IOException {
        Path project = folder.resolve(language);
        List<Object> call = new ArrayList<>(List.of("init", project, "--lang", language));
        call.addAll(assignment.isEmpty() ? List.of() : List.of("--assignment", assignment));
        assertThat(Outcome.of(call.toArray()).code()).isZero();
        return new TreeMap<>(Downloads.files(project, ""));
    }

    private static List<Object> terms(Part part) {
        return List.of(
                part.id(),
                part.points(),
                part.exercise() instanceof Exercise.Judged work
                        ? Arrays.asList(
                                work.className(), work.scoring(), work.scored().digest())
                        : part.exercise());
    }
}
