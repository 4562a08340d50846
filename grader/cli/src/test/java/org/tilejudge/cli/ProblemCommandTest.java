package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.support.NewFiles;

class ProblemCommandTest {
    @TempDir
    Path folder;

    private Path made(String format) {
        Path problem = folder.resolve("my problem");
        assertThat(Outcome.of("problem", "new", problem, "--size", "2x3", "--format", format, "--count", 3, "--seed", 1)
                        .err())
                .isEmpty();
        return problem;
    }

    @Test
    void theLibraryIsListedAndShownInEitherLanguage() throws IOException {
        assertThat(Outcome.of("problem", "list", "--json").json().findValuesAsText("id"))
                .isEqualTo(Problems.ids());
        assertThat(Outcome.of("problem", "show", "uva10181").out()).contains("at most 50", "30 s and 256 MiB");
        assertThat(Outcome.of("problem", "show", "uva10181", "--lang", "zh").out())
                .contains("至多 50 个字母");
    }

    @Test
    void aNewStatementWritesBoardsAsItsFormatDoes() {
        assertThat(Outcome.of("problem", "show", made("acwing179")).out())
                .contains("`1 2 3/4 5 x`", "stands between rows");
    }

    @Test
    void aFileIsNoProblem() throws IOException {
        Path zip = Files.writeString(folder.resolve("package.zip"), "");
        assertThat(Outcome.of("problem", "verify", zip).out()).contains("is a file, and a problem is a folder");
    }

    @Test
    void aNewProblemVerifiesAndIsNeverOverwritten() {
        Path problem = made("eight");

        assertThat(Outcome.of("problem", "verify", problem).out()).startsWith("my problem: ok");
        assertThat(Outcome.of("problem", "new", problem).err()).contains("nothing was written");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tests/test-02.ans | 20 | tests/test-02.ans, board 1: the answer takes 20 moves, but a"
                        + " shortest path has 21",
                "tests/test-02.in | 1 2 3 / 4 5 5 | test-02.in, line 1: tile 5 is repeated",
                "references.yaml | {schema: 1, moves: {test-02: {bfs: 7}}} | test test-02: bfs takes 21 moves, not 7"
            })
    void aFaultIsNamed(String file, String text, String reason) throws IOException {
        Path problem = made("acwing845");
        Files.writeString(problem.resolve(file), text);

        Outcome verified = Outcome.of("problem", "verify", problem);

        assertThat(verified.out()).contains(reason);
        assertThat(verified.code()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"package", "package.zip"})
    void anExportedPackageReadsBackAsTheSameProblem(String name) throws IOException {
        Path out = folder.resolve(name);
        assertThat(Outcome.of("problem", "export", "uva10181", "--out", out).code())
                .isZero();

        try (FileSystem zip = name.endsWith(".zip") ? FileSystems.newFileSystem(out) : null) {
            Path copy = folder.resolve("copy");
            NewFiles.write(copy, Downloads.files(zip == null ? out : zip.getPath("/"), ""));
            Problem original = Problems.named("uva10181");
            assertThat(Problems.read(copy).digest()).isEqualTo(original.digest());
            assertThat(copy.resolve("problem_statement/problem.en.tex"))
                    .content()
                    .contains("\\problemname{Sixteen cells", "\\textbf{blank}");
        }
    }

    @Test
    void solveReadsPrincetonsFiles() throws IOException {
        Path file = Files.writeString(folder.resolve("puzzle04.txt"), "3\r\n 0  1  3\r\n 4  2  5\r\n 7  8  6\r\n");

        assertThat(Outcome.of("solve", file, "--json").json().get("moves").asText())
                .isEqualTo("rdrd");
    }

    @Test
    @Tag("slow")
    void sixteenCellsAreSolvedAndCompared() throws IOException {
        TestCase far = Problems.named("fifteen").tests().get(8);
        String board = far.input().lines().findFirst().orElseThrow();
        String length = far.answer().split(" ")[0];

        assertThat(Outcome.of("distance", board).out().strip()).isEqualTo(length);
        assertThat(Outcome.of("solve", board, "--json").json().get("length").asText())
                .isEqualTo(length);
        assertThat(Outcome.of("compare", "--size", "4x4", "--distances", 12, "--boards", 2)
                        .out())
                .contains("idastar", "beam");
    }
}
