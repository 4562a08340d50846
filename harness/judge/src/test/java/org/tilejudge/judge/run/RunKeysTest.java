package org.tilejudge.judge.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.message.InputException;
import org.tilejudge.support.YamlWriter;

class RunKeysTest {
    @TempDir
    Path folder;

    @Test
    void theSampleOfVersion1Opens() {
        assertThat(RunKeys.read(Path.of("../../testdata/released/runs-1/run.yaml")))
                .isEqualTo(new RunDescription(
                        "puzzle.Main",
                        List.of("start.txt", "bfs"),
                        List.of("2", "<goal digits>"),
                        Map.of("start.txt", "3\n<start rows>\n"),
                        "x",
                        Board.parse("123804765"),
                        new RunDescription.Output(RunDescription.Form.COUNT, "output.txt", "Moves: <count>", "无解")));
    }

    @Test
    void whatIsWrittenIsReadAgain() throws IOException {
        List<String> awkward = List.of(
                "", " ", "y", "null", "~", "01", "A*", "*", "a: b", "# c", "- d", "x\n", " x\ny", "'\"\\", "<start>");
        RunDescription run = new RunDescription(
                null,
                awkward,
                awkward,
                Map.of("empty", "", "a b/c.txt", "\n1\n\n"),
                " ",
                Board.parse("012345678"),
                RunDescription.Output.ANY);

        assertThat(read(YamlWriter.further(RunKeys.keys(run)))).isEqualTo(run);
    }

    @Test
    void oneValueIsACommandLine() throws IOException {
        assertThat(read("arguments: bfs  <start commas> 3").arguments()).containsExactly("bfs", "<start commas>", "3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "typed: <start digit> | digits",
                "typed: <strat> | start",
                "args: [1] | arguments",
                "files: {../in.txt: <start>} | within the test's folder",
                "answer-file: C:\\out.txt | within the test's folder",
                "count-line: Moves | <count>",
                "goal: 123456788 | repeated"
            })
    void aMistakeIsRefusedWithItsLine(String line, String cause) {
        assertThatThrownBy(() -> read(line))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("run.yaml:2", cause);
    }

    private RunDescription read(String keys) throws IOException {
        return RunKeys.read(Files.writeString(folder.resolve("run.yaml"), "schema: 1\n" + keys));
    }
}
