package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        assertThat(carried.part("unseen").isManual()).isTrue();
    }

    @Test
    void oneProblemsOptionsAskForAPart() {
        assertThat(Outcome.of("init", folder, "--assignment", "../../testdata/sample-class/assignment.yaml")
                        .out())
                .contains("the seed is the example's");

        assertThat(Outcome.of("judge", folder, "--count").err()).contains("--count needs --part");
        assertThat(Outcome.of("judge", folder, "--part", "bsf").err()).contains("did you mean 'bfs'?");
        assertThat(Outcome.of("judge", folder).out())
                .contains("These tests earn 0 of 80 points", "the template is untouched");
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
