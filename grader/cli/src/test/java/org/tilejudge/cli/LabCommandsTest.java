package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LabCommandsTest {

    @TempDir
    Path scratch;

    @Test
    void solveGivesTheContractsFields() throws IOException {
        JsonNode json = Outcome.of("solve", "583016274", "--goal", "123804765", "--with", "paper", "--json")
                .json();
        assertThat(json.get("moves").asText()).matches("[udlr]{27}");
        assertThat(json.get("length").asInt()).isEqualTo(27);
        assertThat(json.get("optimalLength").asInt()).isEqualTo(15);
        assertThat(json.get("generated").asLong())
                .isGreaterThan(json.get("expanded").asLong());

        JsonNode unreachable = Outcome.of("solve", "213456780", "--json").json();
        assertThat(unreachable.get("moves").isNull()).isTrue();
        assertThat(unreachable.get("optimal").asBoolean()).isTrue();
    }

    @Test
    void solveReadsAFileAndPrintsTheTree() throws IOException {
        Path file = Files.writeString(scratch.resolve("board.txt"), "\uFEFF2 8 3\r\n1 6 4\r\n7 0 5\r\n\r\n");
        assertThat(Outcome.of("solve", file, "--goal", "123804765", "--with", "reference:paper", "--trace")
                        .out())
                .contains("5 right", "├─ 283104765  depth 2  f 17  #2  *", "paper: 5 moves, optimal");
    }

    @Test
    void solveAndCompareWriteTheirPages() throws IOException {
        Path page = scratch.resolve("page.html");
        Outcome solved = Outcome.of("solve", "283164705", "--goal", "123804765", "--with", "paper", "--html", page);
        assertThat(solved.out()).contains("paper: 5 moves, optimal").doesNotContain("search tree");
        assertThat(page).content(UTF_8).contains("data-moves=\"uuldr\"", "All 14 nodes");

        Outcome compared = Outcome.of("compare", "astar", "--distances", "2", "--boards", "3", "--html", page);
        assertThat(compared.code()).isZero();
        assertThat(compared.err()).contains("Wrote " + page);
        assertThat(page).content(UTF_8).contains("Nodes generated", "astar", "3 of 3");
    }

    @Test
    void certifyFailsOnAWrongAnswerButNotOnALongOne() throws IOException {
        Outcome longer = Outcome.of("certify", "reference:paper", "--sample", "64", "--json");
        assertThat(longer.code()).isZero();
        assertThat(longer.json().get("boards").asInt()).isEqualTo(64);
        assertThat(longer.json().get("worstExcess").asInt()).isPositive();
        assertThat(Outcome.of("certify", "reference:paper", "--sample", "64", "--lang", "zh")
                        .out())
                .contains("最差的棋盘")
                .doesNotContain("board");

        Outcome wrong = Outcome.of("certify", "../../testdata/verdicts/wa-always-unreachable", "--goal", "123/450");
        assertThat(wrong.code()).isEqualTo(1);
        assertThat(wrong.out())
                .contains("Smallest board that fails: 123/450 (distance 0), WA", "0 optimal (0.00%), 360 wrong");
    }

    @Test
    void auditFailsOnAnOverestimate() throws IOException {
        Outcome sound = Outcome.of("audit", "reference:linear-conflict", "--goal", "123/450", "--json");
        assertThat(sound.code()).isZero();
        assertThat(sound.json().get("admissible").asBoolean()).isTrue();

        Path file = Files.writeString(
                scratch.resolve("One.java"),
                "import org.tilejudge.api.*; class One implements Heuristic { public int "
                        + "estimate(Board b, Board g) { return 1; } }");
        Outcome high = Outcome.of("audit", file, "--goal", "123/450");
        assertThat(high.code()).isEqualTo(1);
        assertThat(high.out()).contains("Not admissible", "1 for a distance of 0", "for the goal itself");
    }

    @Test
    void aNameInTheCsvStaysText() throws IOException {
        Path solver = Files.copy(
                Path.of("../../testdata/verdicts/ac-loose-solver/MySolver.java"), scratch.resolve("=1+1,x.java"));
        Path csv = scratch.resolve("out.csv");
        Outcome outcome = Outcome.of("compare", solver, "bfs", "--distances", "0-1", "--csv", csv, "--json");
        assertThat(outcome.json().get("rows")).hasSize(4);
        assertThat(Files.readAllLines(csv))
                .hasSize(5)
                .element(2)
                .asString()
                .startsWith("\"'=1+1,x.java\",1,2,2,0,1,,,");
    }

    @Test
    void aSizeThatTheGoalHasNotIsRefused() {
        assertThat(Outcome.of("compare", "bfs", "--size", "2x3", "--goal", "123456780")
                        .err())
                .contains("2x3", "3x3");
    }

    @Test
    void aFirstNumberIsASideUnlessItIsATile() {
        assertThat(BoardArguments.withoutSide("3 1 2 4 5\n6 7 8 9 0\n")).startsWith("3 1 2");
        assertThat(BoardArguments.withoutSide("3 1 2 3 4 5 6 7 8 0").strip()).startsWith("1 2 3");
    }

    @Test
    void aBareNameFindsTheReferenceAndJudgeWarnsOfGarbage() throws IOException {
        assertThat(Outcome.of("judge", "table", "--problem", "poj1077").out())
                .contains("reference:table on poj1077", "memory*", "* Memory may include garbage");
        assertThat(Outcome.of("audit", "manhattan", "--goal", "12/30").out()).contains("manhattan on all 12 boards");
    }
}
