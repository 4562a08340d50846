package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "jugde | did you mean 'judge'?",
                "judge reference:bfs --problem eihgt | did you mean 'eight'?",
                "judge reference:bfs --problem poj | did you mean 'poj1077'?",
                "judge reference:bsf | did you mean 'bfs'?",
                "judge reference:bfs --time 2 | did you mean '--time-limit'?",
                "judge reference:bfs --time-limit NaN | --time-limit: expected a number",
                "judge reference:bfs --time-limit -1 | the time limit must be from",
                "judge reference:bfs --memory-limit 1e9 | --memory-limit: expected a whole number",
                "judge reference:bfs --structure requierd | did you mean 'required'?",
                "judge reference:bfs --solver BfsSolvr | did you mean 'BfsSolver'?",
                "judge reference:bfs --tests | --tests needs a value",
                "judge pom.xml --encoding GKB | did you mean 'GBK'?",
                "judge pom.xml | is not a .java file",
                "judge | judge takes SUBMISSION",
                "distance 123456788 | tile 8 is repeated and the blank is missing; did you mean '123456780'?",
                "distance 28310476 | did you mean '283104765'?",
                "distance 2831o4765 | did you mean '283104765'?",
                "distance 123456780 --goal 12/30 | the goal is 2x2",
                "distance 15,16,17,12,13,14/7,8,9,10,11,6/1,2,3,4,5,0 | known up to 36 moves",
                "solve 123456780 --with astr | did you mean 'astar'?",
                "solve 123456780 --html Solver.java | would be overwritten",
                "compare --distances 32 | up to 31 moves from this goal",
                "compare --csv nowhere/out.csv | not a folder that can be written to",
                "certify reference:bfs --sample 0 | at least 1 board",
                "audit reference:manhatan | did you mean 'manhattan'?",
                "table stat | did you mean 'stats'?"
            })
    void aMistakeGetsOneLineThatNamesIt(String command, String cause) throws IOException {
        Outcome plain = Outcome.of((Object[]) command.split(" "));
        assertThat(plain.code()).isEqualTo(2);
        assertThat(plain.out()).isEmpty();
        assertThat(plain.err()).hasLineCount(1).contains(cause);

        Outcome json = Outcome.of((Object[]) (command + " --json").split(" "));
        assertThat(json.code()).isEqualTo(2);
        assertThat(json.json().get("error").asText()).contains(cause);
    }

    @Test
    void everyCommandHasHelpWithExamplesThatParse() {
        for (Command command : Cli.COMMANDS) {
            Command.Manual manual = command.manual();
            Outcome help = Outcome.of(manual.name(), "--help");
            assertThat(help.code()).isZero();
            assertThat(help.out()).contains("tilejudge " + manual.examples().get(0));
            assertThat(Outcome.of("--help").out()).contains(manual.summary().english());
            for (String example : manual.examples()) {
                List<String> words = List.of(example.split(" "));
                assertThatCode(() -> Call.parse(manual, words, null)).doesNotThrowAnyException();
            }
        }
    }

    @Test
    void distanceAnswersALineABoard() throws IOException {
        assertThat(Outcome.of("distance", "867254301", "213456780", "1 2 3/4 0 5")
                        .out()
                        .lines())
                .containsExactly("31", "-1", "1");
        assertThat(Outcome.of((Object[]) "distance 1 2 3 4 5 6 7 x 8".split(" "))
                        .out()
                        .lines())
                .containsExactly("1");
        byte[] typed = "\uFEFF283164705\r\n\r\n[[1,2,3],[8,0,4],[7,6,5]]".getBytes(UTF_8);
        assertThat(Outcome.of(typed, Map.of(), "distance", "--goal", "123804765")
                        .out()
                        .lines())
                .containsExactly("5", "0");
        assertThat(Outcome.of("123456780\noops".getBytes(UTF_8), Map.of(), "distance")
                        .err())
                .contains("line 2: ");
        assertThat(Outcome.of("distance", "647850321", "--json")
                        .json()
                        .at("/boards/0/distance")
                        .asInt())
                .isEqualTo(31);
    }

    @Test
    void aBuiltTableVerifiesUntilItIsDamaged() throws IOException {
        Outcome built = Outcome.of("table", "build", "--goal", "123/450", "--out", scratch, "--json");
        Path file = Path.of(built.json().at("/tables/0/name").asText());
        assertThat(Outcome.of("table", "verify", scratch).out()).contains("ok, 360 boards");
        byte[] bytes = Files.readAllBytes(file);
        bytes[200] ^= 1;
        Files.write(file, bytes);
        assertThat(Outcome.of("table", "verify", file).err()).contains(file.toString(), "checksum");
        assertThat(Outcome.of("table", "stats").out())
                .contains("mean distance 21.9724", "mean distance 21.7383", "mean distance 21.5028");
    }

    @Test
    void initNeverOverwritesAndThenWritesNothing() throws IOException {
        Path work = Files.writeString(scratch.resolve("pom.xml"), "mine");
        assertThat(Outcome.of("init", scratch).code()).isEqualTo(2);
        assertThat(work).hasContent("mine");
        assertThat(scratch.toFile().list()).containsExactly("pom.xml");
    }
}
