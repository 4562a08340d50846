package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.Message;

class MachineCommandsTest {
    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void theDoctorTriesEveryLayer() throws IOException {
        JsonNode checks = Outcome.of("doctor", "--json").json().get("checks");

        assertThat(checks.findValuesAsText("name"))
                .containsExactly("jdk", "cache", "tables", "guard", "process", "bubblewrap", "speed");
        assertThat(checks.findValuesAsText("state")).doesNotContain("broken");
    }

    @Test
    void theVersionIsTheBuilds() {
        assertThat(Outcome.of("--version").out()).matches("tilejudge \\d+\\.\\d+\\.\\d+\\s+");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({
        "ju, judge",
        "problem ve, verify",
        "problem show luo, luogu-p1379",
        "practice gi, give-up",
        "practice start bfs-p, bfs-path",
        "solve 1 --with bi, bidirectional",
        "judge x --time, --time-limit",
        "judge --problem poj, poj1077",
        "worker --isolation j, jvm"
    })
    void bashCompletes(String typed, String offered) throws Exception {
        Files.writeString(
                folder.resolve("completion"), Outcome.of("completion", "bash").out());
        String script = "source ./completion; COMP_WORDS=(tilejudge \"$@\"); COMP_CWORD=$#; _tilejudge;"
                + " echo ${COMPREPLY[@]}";
        List<String> command = Stream.concat(Stream.of("bash", "-c", script, "bash"), Stream.of(typed.split(" ")))
                .toList();

        assertThat(Outcome.of(new ProcessBuilder(command).directory(folder.toFile()))
                        .out()
                        .strip())
                .isEqualTo(offered);
    }

    @Test
    void progressIsDrawnForAPerson() {
        StringWriter err = new StringWriter();
        try (ProgressMeter gauge = new ProgressMeter(
                Terminal.of(
                        InputStream.nullInputStream(),
                        new PrintWriter(new StringWriter()),
                        new PrintWriter(err),
                        true,
                        Map.of("LANG", "C")),
                Message.of("cli.progress.boards"),
                4)) {
            gauge.advance(2);
        }

        assertThat(err.toString()).contains("boards", "50%", "2/4");
    }
}
