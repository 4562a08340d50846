package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one jar, copied to an empty folder and run as users run it. */
class JarIT {

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Path CASES = Path.of("../../testdata/verdicts").toAbsolutePath();

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheJar() throws IOException {
        Files.copy(Path.of("../../target/tilejudge.jar"), folder.resolve("tilejudge.jar"));
    }

    private ProcessBuilder jar(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-jar", "tilejudge.jar"));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    @Test
    void aNewProjectWithABfsPassesItsOwnTestsAndTheJudge() throws Exception {
        Path project = folder.resolve("my solver");
        assertThat(Outcome.of(jar("init", "my solver")).code()).isZero();
        assertThat(Outcome.of(jar("judge", "my solver", "--json"))
                        .json()
                        .get("score")
                        .asDouble())
                .isZero();

        String solver = "src/main/java/solver/MySolver.java";
        Files.copy(
                CASES.resolve("ac-hash-map-bfs").resolve(solver),
                project.resolve(solver),
                StandardCopyOption.REPLACE_EXISTING);
        String mvn = Path.of(System.getProperty("maven.home"), "bin", OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn")
                .toString();
        Outcome maven = Outcome.of(new ProcessBuilder(mvn, "-B", "test")
                .directory(project.toFile())
                .redirectErrorStream(true));
        assertThat(maven.out()).contains("BUILD SUCCESS").doesNotContainPattern("Skipped: [1-9]");

        Outcome judged = Outcome.of(jar("judge", "my solver"));
        assertThat(judged.err()).isEmpty();
        assertThat(judged.out())
                .contains("AC (accepted)  score 1.000", "bfs", "iddfs+", "paper")
                .doesNotContain("\u001b");
        assertThat(judged.code()).isZero();
    }

    @Test
    void chineseNamesNeedNoLocale() throws Exception {
        Files.writeString(folder.resolve("t.in"), "123456708 123456780");
        ProcessBuilder command =
                jar("judge", CASES.resolve("ac-chinese-solver"), "--tests", ".", "--structure", "required", "--json");
        command.environment().put("LC_ALL", "C");
        JsonNode json = Outcome.of(command).json();
        assertThat(json.get("verdict").asText()).isEqualTo("AC");
        assertThat(json.get("entry").asText()).isEqualTo("solver.求解器");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBubblewrapThatCannotStartIsNamedAndOnlyOsRefuses() throws Exception {
        assertThat(Files.writeString(folder.resolve("bwrap"), "#!/bin/sh\necho no namespaces >&2\nexit 1\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        ProcessBuilder auto = jar("judge", "reference:table", "--json");
        auto.environment().put("PATH", folder.toString());
        JsonNode json = Outcome.of(auto).json();
        assertThat(json.get("verdict").asText()).isEqualTo("AC");
        assertThat(json.get("isolation").asText()).isEqualTo("jvm");
        assertThat(json.at("/notes/0").asText()).contains("no namespaces");

        ProcessBuilder insisting = jar("judge", "reference:table", "--isolation", "os");
        insisting.environment().put("PATH", folder.resolve("empty").toString());
        assertThat(Outcome.of(insisting))
                .isEqualTo(
                        new Outcome(2, "", "tilejudge: isolation os was asked for, but bubblewrap is not installed\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "jvm"})
    @Timeout(120)
    void noChildOutlivesAKilledJudge(String isolation) throws Exception {
        Process judge = jar("judge", CASES.resolve("tle-endless-loop"), "--time-limit", "1", "--isolation", isolation)
                .start();
        // Once a test's line is out, the next endless loop is on its way and a spare worker is booting.
        assertThat(judge.inputReader().lines().anyMatch(line -> line.startsWith("01")))
                .isTrue();
        Thread.sleep(700);
        List<ProcessHandle> children = judge.descendants().toList();
        judge.destroyForcibly().waitFor();
        assertThat(children).hasSizeGreaterThanOrEqualTo(2);
        for (ProcessHandle child : children) {
            // An orphan that nobody has reaped counts as alive, but has no command any more.
            while (child.info().command().isPresent() && child.isAlive()) {
                Thread.sleep(20);
            }
        }
    }
}
