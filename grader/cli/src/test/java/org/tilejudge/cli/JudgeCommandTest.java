package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class JudgeCommandTest {

    private static final Path CASES = Path.of("../../testdata/verdicts");

    @TempDir
    Path tests;

    @Test
    void jsonHoldsTheContractsFields() throws IOException {
        Files.writeString(tests.resolve("worst.in"), "583016274 123804765\n");
        Outcome outcome = Outcome.of(
                "judge", "reference:paper", "--tests", tests, "--against", "bfs", "--isolation", "jvm", "--json");
        JsonNode json = outcome.json();
        assertThat(outcome.code()).isEqualTo(1);
        assertThat(json.get("verdict").asText()).isEqualTo("PC");
        assertThat(json.get("score").asDouble()).isEqualTo(15.0 / 27);
        assertThat(json.get("isolation").asText()).isEqualTo("jvm");
        assertThat(json.get("message").asText()).isEmpty();
        assertThat(json.get("structure").isArray()).isTrue();
        assertThat(json.at("/tests/0").fieldNames())
                .toIterable()
                .contains("verdict", "score", "cpuMillis", "memoryBytes", "message");
        assertThat(json.at("/tests/0/name").asText()).isEqualTo("worst");
        assertThat(json.at("/tests/0/steps").isNull()).isTrue();
        assertThat(json.at("/references/0/length").asInt()).isEqualTo(15);
        assertThat(json.at("/references/0/cpuMillis").isNumber()).isTrue();
    }

    @Test
    void aSolverThatMatchesItsPartsReferenceIsAccepted() throws IOException {
        Outcome outcome = Outcome.of(
                "judge", "../../testdata/slips/right", "--assignment", "course-design", "--part", "paper", "--json");

        assertThat(outcome.json().get("verdict").asText()).isEqualTo("AC");
        assertThat(outcome.json().at("/diagnosis/hints")).isEmpty();
        assertThat(outcome.json().at("/diagnosis/divergence").isNull()).isTrue();
    }

    @Test
    void theCommandUnderASmallestFailureDrawsItsSearch() throws IOException {
        String command = Outcome.of("judge", "../../testdata/diagnoses/overestimate/CountsTheBlank.java", "--json")
                .json()
                .at("/diagnosis/smallest/command")
                .asText();
        JsonNode drawn = Outcome.of((Object[]) (command.replace("tilejudge ", "") + " --json").split(" "))
                .json();

        assertThat(drawn.get("algorithm").asText()).isEqualTo("astar");
        assertThat(drawn.get("optimal").asBoolean()).isFalse();
        assertThat(drawn.at("/trace/nodes")).hasSize(drawn.get("generated").asInt());
    }

    @Test
    void countShowsStepsEfficiencyAndTheCostliestLine() throws IOException {
        Files.writeString(tests.resolve("t.in"), "136502478 123456780\n");
        Path solver = CASES.resolve("style-bfs-with-a-list");
        JsonNode json = Outcome.of("judge", solver, "--tests", tests, "--count", "--json")
                .json();
        long steps = json.at("/tests/0/steps").asLong();
        assertThat(json.get("jdk").asText()).isEqualTo(Runtime.version().toString());
        assertThat(json.at("/tests/0/referenceSteps").asLong()).isPositive();
        assertThat(json.get("efficiency").asDouble())
                .isEqualTo(json.at("/tests/0/efficiency").asDouble());

        Outcome over = Outcome.of("judge", solver, "--tests", tests, "--step-limit", steps - 1);
        assertThat(over.out())
                .contains("TLE", "step limit")
                .containsPattern("\\d+% in visited.contains, MySolver.java:16");
    }

    @Test
    void theFirstFailureShowsBoardAnswerAndMove() throws IOException {
        Files.writeString(tests.resolve("t.in"), "123456708 123456780\n");
        assertThat(Outcome.of("judge", CASES.resolve("wa-off-the-board"), "--tests", tests)
                        .out())
                .doesNotContain("\u001b")
                .containsIgnoringNewLines("""
                First failure: test t, board 1
                  move 3 of 3, up, takes the blank off the board

                  start    after move 2    goal
                  1 2 3    1 _ 3           1 2 3
                  4 5 6    4 2 6           4 5 6
                  7 _ 8    7 5 8           7 8 _

                  input:  123456708 123456780
                  answer: 3 uuu
                """);
    }

    @Test
    void theSummarySaysThatOnlyItsMovesLeaveFailedTestsOut() throws IOException {
        Files.writeString(tests.resolve("a.in"), "123456780 123456780\n");
        Files.writeString(tests.resolve("b.in"), "136502478 123456780\n");

        assertThat(Outcome.of(
                                "judge",
                                "../../testdata/diagnoses/path-reversed/StringBfs.java",
                                "--tests",
                                tests,
                                "--no-hints")
                        .out())
                .containsPattern("all tests +moves \\(passed tests only\\) +time");
    }

    @Test
    void theReportSetsASubmissionBesideTheReferences() {
        Outcome outcome = Outcome.of(new byte[0], Map.of(), "judge", "--against", "reference:table");
        assertThat(outcome.code()).isZero();
        assertThat(outcome.out())
                .contains("\u001b[32mAC")
                .containsPattern("optimum +675")
                .containsPattern("paper +745 +\\d+ ms +[\\d.]+ MiB +PC");
    }

    @Test
    void whatASubmissionPrintsCannotSteerTheTerminal() throws IOException {
        Path source = Files.writeString(
                tests.resolve("Main.java"),
                "class Main { public static void main(String[] a) { System.err.print(\"\\033[2J\"); "
                        + "throw new Error(\"\\033[2J\"); } }");
        assertThat(Outcome.of("judge", source).out())
                .contains("Error: \\u001b[2J")
                .doesNotContain("\u001b");
    }

    @Test
    void severalWorkersGiveTheVerdictsOfOneInTheSameOrder() throws IOException {
        List<List<String>> runs = new ArrayList<>();
        for (int jobs : List.of(1, 3)) {
            runs.add(Outcome.of("judge", "reference:paper", "--jobs", jobs, "--no-hints", "--json")
                    .json()
                    .get("tests")
                    .valueStream()
                    .map(test -> test.get("name") + " " + test.get("verdict"))
                    .toList());
        }

        assertThat(runs.get(1)).hasSizeGreaterThan(3).isEqualTo(runs.get(0));
        assertThat(Outcome.of("judge", "reference:paper", "--jobs", 0).code()).isEqualTo(2);
    }

    @Test
    void aFailureGetsAHintUnlessNoneIsWanted() throws IOException {
        Files.writeString(tests.resolve("t.in"), "136502478 123456780\n");
        Path solver = Path.of("../../testdata/diagnoses/path-reversed/StringBfs.java");

        JsonNode diagnosis =
                Outcome.of("judge", solver, "--tests", tests, "--json").json().get("diagnosis");
        assertThat(diagnosis.at("/smallest/optimalLength").asInt()).isEqualTo(2);
        assertThat(diagnosis.at("/hints/0/cause").asText()).isEqualTo("path-reversed");
        assertThat(Outcome.of("judge", solver, "--tests", tests).out())
                .contains(
                        "The smallest failure found: 2 moves from the goal",
                        "Likely cause: the path is in reverse order");
        assertThat(Outcome.of("judge", solver, "--tests", tests, "--no-hints").out())
                .doesNotContain("smallest", "Likely");
    }
}
