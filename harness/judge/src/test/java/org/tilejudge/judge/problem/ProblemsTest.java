package org.tilejudge.judge.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;

class ProblemsTest {

    private static final String YAML = """
            schema: 1
            title: Six cells
            goal: 012/345
            input: compact
            boards: one
            output: moves
            unreachable: no
            wants: shortest
            """;

    @TempDir
    Path folder;

    private Problem read(String yaml) throws IOException {
        Files.writeString(folder.resolve("problem.yaml"), yaml);
        Files.writeString(Files.createDirectories(folder.resolve("tests")).resolve("a.in"), "1 0 2/3 4 5");
        return Problems.read(folder);
    }

    @Test
    void aFolderGivesShapeLimitsAndWeights() throws IOException {
        Problem problem = read(YAML + "limits: {seconds: 0.5, memory-mib: 16}\nweights: {a: 2.5}");
        assertThat(problem.format())
                .isEqualTo(new Format(Layout.COMPACT, Notation.MOVES, "no", Board.of(2, 3, 0, 1, 2, 3, 4, 5)));
        assertThat(problem.limits())
                .isEqualTo(Limits.DEFAULT.withTime(Duration.ofMillis(500)).withMemory(Size.mib(16)));
        assertThat(problem.tests()).containsExactly(new TestCase("a", "102/345\n", "", 2.5, Map.of()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "limts: {} | problem.yaml:9: there is no key 'limts'; did you mean 'limits'?",
                "limits: {seconds: fast} | problem.yaml:9: seconds: expected a number",
                "limits: {memory-mib: 1} | the memory limit must be from 16",
                "limits: 3 | problem.yaml:9: limits: expected indented lines",
                "weights: {b: 1} | there is no key 'b'",
                "weights: {a: 0} | must be above 0",
                "wants: any | problem.yaml:9: wants: this key is given twice",
                "limits: [ | problem.yaml:9: "
            })
    void aFaultNamesItsLine(String line, String message) {
        assertThatThrownBy(() -> read(YAML + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLaterSchemaIsRefused() {
        assertThatThrownBy(() -> read(YAML.replace("schema: 1", "schema: 2"))).hasMessageContaining("get a newer one");
    }

    @Test
    void testsComeInNaturalOrderAndPlainSpelling() throws IOException {
        Files.writeString(folder.resolve("10.in"), "\uFEFF1  2 3 4 5 6 7 0 8 \r\n\r\n");
        Files.writeString(folder.resolve("2.in"), "1 2 3 4 5 6 7 X 8", java.nio.charset.StandardCharsets.UTF_16);
        Files.writeString(folder.resolve("._2.in"), "not a test");
        assertThat(Problems.withTests(Problems.named("poj1077"), folder).tests())
                .containsExactly(TestCase.of("2", Fixtures.ONE_MOVE), TestCase.of("10", Fixtures.ONE_MOVE));
    }

    @ParameterizedTest
    @CsvSource({
        "'', holds no board",
        "'123456780;123456780', has one a test",
        "';12345678', 't.in, line 2: '",
        "'12/30', 'are 3x3, not 2x2'"
    })
    void aBadTestIsRefusedBeforeAnythingRuns(String input, String message) throws IOException {
        Files.writeString(folder.resolve("t.in"), input.replace(';', '\n'));
        assertThatThrownBy(() -> Problems.withTests(Problems.named("luogu-p1379"), folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anAnswerFileIsFoundInCapitals() throws IOException {
        Files.writeString(folder.resolve("1.IN"), "1 2");
        Files.writeString(folder.resolve("1.OUT"), "3");

        assertThat(TestFiles.read(new ProblemFolder.OnDisk(folder), new Question.Tokens(List.of())))
                .extracting(TestCase::answer)
                .containsExactly("3");
    }

    @Test
    void everyShippedProblemHasATitleInBothLanguages() {
        assertThat(Problems.title("eight", Locale.SIMPLIFIED_CHINESE)).isEqualTo("八数码：任意目标");
        assertThat(Problems.ids()).allSatisfy(id -> {
            assertThat(Problems.title(id, Locale.ENGLISH))
                    .isEqualTo(Problems.named(id).title());
            assertThat(Problems.title(id, Locale.SIMPLIFIED_CHINESE)).containsPattern("\\p{IsHan}");
        });
    }
}
