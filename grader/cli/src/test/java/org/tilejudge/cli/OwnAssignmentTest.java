package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.support.NewFiles;

/** An instructor's own assignment: {@code testdata/word-ladder}, as the guide builds it. */
@Tag("slow")
class OwnAssignmentTest {
    static final Path LADDER = Path.of("../../testdata/word-ladder").toAbsolutePath();

    @TempDir
    Path folder;

    private Path assignment;
    private String model;

    @BeforeEach
    void copyIt() throws IOException {
        NewFiles.write(folder.resolve("lab"), Downloads.files(LADDER, ""));
        assignment = folder.resolve("lab/assignment.yaml");
        model = Files.readString(LADDER.resolve("model/ladder/Ladder.java"));
    }

    @Test
    void verifyWantsAllPointsForTheSolutionAndNoneForTheStarter() throws IOException {
        Outcome fit = Outcome.of("assignment", "verify", assignment, "--json");
        assertThat(fit.code()).as(fit.out()).isZero();
        JsonSamples.assertKept("assignment-verify", fit.out(), folder);

        edit("lab/checks/LadderTest.java", "assertEquals(List.of(), Ladder.between(\"cold\", \"quiz\", words));", "");
        edit("lab/checks/OpenTest.java", "List.of(\"cat\", \"cot\")", "List.of()");
        Outcome unfit = Outcome.of("assignment", "verify", assignment);

        assertThat(unfit.code()).isEqualTo(1);
        assertThat(unfit.out())
                .contains(
                        "the solution doesn't pass search",
                        "climbsOneRung",
                        "the empty starter earns 14 points in search");
    }

    @ParameterizedTest
    @CsvSource({"verdicts, false, false", "names, true, false", "messages, true, true"})
    void aHiddenTestShowsOnlyWhatTheInstructorSays(String show, boolean hasName, boolean hasMessage)
            throws IOException {
        edit("lab/assignment.yaml", "    weights:", "    show: " + show + "\n    weights:");
        String leaking = model.replace(
                "LinkedList<String> ladder =",
                "System.out.println(\"saw \" + to); if (to.equals(\"quiz\")) throw new Error(\"saw \" + to);"
                        + " if (to.equals(\"warm\")) return List.of(); LinkedList<String> ladder =");
        NewFiles.write(
                folder.resolve("class"),
                NewFiles.encoded(Map.of("ada/Ladder.java", leaking, "ben/Ladder.java", model)));

        JsonNode results = Outcome.of(
                        "grade",
                        folder.resolve("class"),
                        "--assignment",
                        assignment,
                        "--out",
                        folder.resolve("out"),
                        "--json")
                .json();
        String page = Files.readString(folder.resolve("out/students/ada.html"));

        assertThat(results.at("/students/0/parts").findValuesAsText("points")).containsExactly("10.0", "28.0", "null");
        assertThat(page).contains("climbsOneRung", "saw cot").doesNotContain("saw quiz", "saw warm");
        assertThat(page.contains("findsNoneToAnIsland")).isEqualTo(hasName);
        assertThat(page.contains("but was")).isEqualTo(hasMessage);
    }

    @Test
    void aProjectHasThePublicTestsAndNeitherTheHiddenOnesNorTheSolution() throws IOException {
        Path project = folder.resolve("project");
        Outcome.of("init", project, "--assignment", assignment);
        Map<String, byte[]> files = Downloads.files(project, "");

        assertThat(files).containsKeys("src/main/java/ladder/Words.java", "src/test/java/ladder/OpenTest.java");
        assertThat(files.values().stream().map(bytes -> new String(bytes, UTF_8)))
                .noneMatch(text -> text.contains("quiz") || text.contains("putIfAbsent"));
        assertThat(Outcome.of("judge", project, "--json").json().get("points").asDouble())
                .isZero();
        Files.writeString(project.resolve("src/main/java/ladder/Ladder.java"), model);
        assertThat(Outcome.of("judge", project, "--json").json().get("points").asDouble())
                .isEqualTo(80);
        assertThat(Outcome.of("judge", project, "--assignment", assignment, "--part", "search", "--json")
                        .json()
                        .get("tests"))
                .hasSize(3);
    }

    @Test
    void withoutALibraryThatTheAssignmentExpectsItsUsersArePending() throws IOException {
        edit("lab/assignment.yaml", "parts:", "library-package: edu.toy\nparts:");
        NewFiles.write(
                folder.resolve("class"),
                NewFiles.encoded(Map.of(
                        "ada/Ladder.java",
                        model.replace("import", "import edu.toy.*; import").replaceFirst("\\{", "{ Toy toys;"))));

        JsonNode results = Outcome.of(
                        "grade",
                        folder.resolve("class"),
                        "--assignment",
                        assignment,
                        "--out",
                        folder.resolve("out"),
                        "--json")
                .json();

        assertThat(results.at("/students/0/parts").findValuesAsText("points")).containsOnly("null");
        assertThat(results.get("attention").toString()).contains("give its jar with --library");
    }

    @Test
    void aShippedAssignmentGetsAFreshSeedThatTheReportKeeps() throws IOException {
        Outcome made = Outcome.of("assignment", "new", folder.resolve("new"), "--from", "cos226-8puzzle", "--json");
        JsonSamples.assertKept("assignment-new", made.out(), folder);
        NewFiles.write(
                folder.resolve("class"),
                NewFiles.encoded(Map.of("ada/A.java", "class A {}", "ben/A.java", "class A {}")));
        Object[] grade = {
            "grade", folder.resolve("class"), "--assignment", "cos226-8puzzle", "--out", folder.resolve("out"), "--json"
        };

        List<String> versions = Outcome.of(grade).json().findValuesAsText("testsVersion");

        assertThat(folder.resolve("new/assignment.yaml"))
                .content(UTF_8)
                .contains("seed: " + made.json().get("seed").asText());
        assertThat(Outcome.of(grade).json().findValuesAsText("testsVersion")).isEqualTo(versions);
        Files.move(folder.resolve("out"), folder.resolve("moved"));
        assertThat(Outcome.of("grade", "--out", folder.resolve("moved"), "--json")
                        .json()
                        .findValuesAsText("testsVersion"))
                .isEqualTo(versions);
        assertThat(Outcome.of(grade).json().findValuesAsText("testsVersion")).isNotEqualTo(versions);
    }

    @Test
    void aPartMayHaveNearFiveByFiveBoardsAndASpiralGoal() throws IOException {
        Files.writeString(
                assignment,
                "{schema: 1, title: Five, seed: s,"
                        + " parts: {bfs: {points: 10, size: 5x5, goal: spiral, distances: 2-7, unreachable: none}}}");
        Path bfs = Path.of("../../testdata/verdicts/ac-hash-map-bfs");
        Outcome.of("init", folder.resolve("project"), "--assignment", assignment);

        assertThat(Outcome.of("judge", bfs, "--assignment", assignment, "--json")
                        .json()
                        .get("points")
                        .asDouble())
                .isEqualTo(10);
        Files.writeString(
                folder.resolve("project/src/main/java/solver/MySolver.java"),
                Files.readString(bfs.resolve("src/main/java/solver/MySolver.java"))
                        .replace("Optional.of(", "start.blank() != goal.blank() ? Optional.empty() : Optional.of("));
        assertThat(Outcome.of("judge", folder.resolve("project")).out()).contains("WA", "The smallest failure");
    }

    private void edit(String path, String old, String replacement) throws IOException {
        Files.writeString(
                folder.resolve(path), Files.readString(folder.resolve(path)).replace(old, replacement));
    }
}
