package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.support.UserFiles;

/** The one jar, run in an empty folder as users run it. */
class JarIT {

    private static final Path CASES = Path.of("../../testdata/verdicts").toAbsolutePath();

    @TempDir
    Path folder;

    private ProcessBuilder jar(Object... arguments) {
        return Jar.command(folder, arguments);
    }

    @Test
    void aJavaWithoutACompilerIsToldSo() throws Exception {
        Outcome bare = Outcome.of(new ProcessBuilder(
                Jar.JAVA, "--limit-modules", "java.se", "-jar", Jar.FILE.toString(), "distance", "--json"));

        assertThat(bare.err()).contains("has no compiler; install a JDK").hasLineCount(1);
        assertThat(bare.json().get("error").asText()).contains("JDK");
        assertThat(bare.code()).isEqualTo(2);
    }

    @Test
    @Tag("slow")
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
        assertThat(Jar.mavenTest(project)).contains("BUILD SUCCESS").doesNotContainPattern("Skipped: [1-9]");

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

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void theGradescopeZipGivesTheSameMarks() throws Exception {
        Path sample = CASES.resolveSibling("sample-class");
        Outcome written = Outcome.of(jar("gradescope", sample.resolve("assignment.yaml"), "--out", "a.zip", "--json"));
        assertThat(written.json().get("maxPoints").asInt()).isEqualTo(80);
        JsonSamples.assertKept("gradescope", written.out(), folder);
        Path root = folder.resolve("autograder");
        try (FileSystem zip =
                FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("enablePosixFileAttributes", true))) {
            unpack(Downloads.files(zip.getPath("/"), "source/"), root);
            Files.setPosixFilePermissions(
                    Files.copy(zip.getPath("run_autograder"), root.resolve("run_autograder")),
                    Files.getPosixFilePermissions(zip.getPath("run_autograder")));
        }
        unpack(Downloads.files(sample.resolve("submissions/20270004"), "submission/"), root);
        assertThat(Outcome.of(new ProcessBuilder(root.resolve("run_autograder").toString()))
                        .err())
                .isEmpty();
        JsonNode results =
                new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
        assertThat(results.get("score").asDouble()).isEqualTo(45);
        assertThat(results.get("tests")
                        .valueStream()
                        .filter(test -> test.get("visibility").asText().equals("after_published"))
                        .map(test -> test.get("score") + "/" + test.get("max_score")))
                .containsExactly("25.0/25.0", "20.0/25.0", "0.0/15.0", "0.0/15.0");
    }

    @Test
    @Tag("slow")
    void aDamagedCacheIsMadeAgain() throws Exception {
        Files.writeString(folder.resolve("t.in"), "123456708 123456780");
        ProcessBuilder judge = jar("judge", "reference:table", "--tests", ".");
        judge.environment().put("TILEJUDGE_CACHE", folder.resolve("cache").toString());
        assertThat(Outcome.of(judge).code()).isZero();
        for (Path file : UserFiles.below(folder.resolve("cache")).values()) {
            byte[] bytes = Files.readAllBytes(file);
            Files.delete(file);
            Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
        }

        assertThat(Outcome.of(judge).out()).contains("AC (accepted)");
    }

    @Test
    @Tag("slow")
    @Timeout(180)
    void aKilledGradeGoesOnToTheSameMarks() throws Exception {
        String source = Files.readString(CASES.resolve("ac-loose-solver/MySolver.java"));
        Map<String, byte[]> files = new TreeMap<>(Map.of("tests/1.in", "123456708 123456780".getBytes(UTF_8)));
        IntStream.range(0, 8)
                .forEach(n ->
                        files.put("class/s" + n + ".java", (source + (n % 3 == 0 ? "}" : "//") + n).getBytes(UTF_8)));
        unpack(files, folder);
        ProcessBuilder grade = jar("grade", "class", "--tests", "tests", "--jobs", "1", "--out", "out", "--json");
        Process first = grade.start();
        while (!Files.exists(folder.resolve("out/students/s3.html"))) {
            Thread.sleep(10);
        }
        first.destroyForcibly().waitFor();
        assertThat(folder.resolve("out/results.json")).doesNotExist();
        assertThat(Outcome.of(grade).json())
                .isEqualTo(Outcome.of(jar("grade", "class", "--tests", "tests", "--out", "unbroken", "--json"))
                        .json());
    }

    private static void unpack(Map<String, byte[]> files, Path into) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(into.resolve(file.getKey()).getParent());
            Files.write(into.resolve(file.getKey()), file.getValue());
        }
    }
}
