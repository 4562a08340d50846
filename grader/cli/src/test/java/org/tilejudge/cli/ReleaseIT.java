package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.Release;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;

/**
 * Takes the release's zip through a term, by its launchers and on whatever system this runs on. {@code .ci/run release}
 * builds that zip, and {@code .ci/run windows} runs this under Wine.
 */
@EnabledIfSystemProperty(named = "tilejudge.release", matches = "true")
class ReleaseIT {

    /** Java on Windows takes only those characters in its arguments that the system's code page has. */
    private static final String FOREIGN = UserFiles.canSpell("课") ? "课程 作业" : "travaux dirigés";

    private static final Path BFS =
            Path.of("../../testdata/verdicts/ac-hash-map-bfs/src/main/java/solver/MySolver.java");

    private static Path home;
    private static Path release;

    @BeforeAll
    static void unpack(@TempDir Path temporary) throws IOException {
        home = Files.createDirectory(temporary.resolve(FOREIGN));
        String name = "tilejudge-" + Release.version();
        Map<String, byte[]> files =
                ZipFiles.read(Files.readAllBytes(Jar.FILE.resolveSibling(name + ".zip")), 10_000, 1 << 28);
        files.keySet().removeIf(path -> path.endsWith("/"));
        NewFiles.write(home, files);
        release = home.resolve(name);
    }

    @Test
    void theDoctorFindsNothingBroken() throws Exception {
        Outcome doctor = run(release, "doctor", "--json");

        assertThat(doctor.json().findValuesAsText("state"))
                .as(doctor.out())
                .isNotEmpty()
                .doesNotContain("broken");
    }

    @Test
    void aProjectThatCarriesTilejudgeIsJudgedPackedAndGraded() throws Exception {
        Path project = home.resolve(FOREIGN + " 1");
        Path assignment =
                Files.copy(release.resolve("testdata/sample-class/assignment.yaml"), home.resolve("assignment.yaml"));
        run(release, "init", project, "--assignment", assignment, "--with-tilejudge", "--lang", "zh");
        assertThat(run(project, "judge", ".", "--lang", "zh").out()).contains("还没有写");

        Files.writeString(
                project.resolve("src/main/java/solver/BfsSolver.java"),
                Files.readString(BFS).replace("MySolver", "BfsSolver").replace("\n", "\r\n"));
        assertThat(run(project, "judge", ".", "--json").json().get("points").asDouble())
                .isEqualTo(25);
        assertThat(run(project, "judge", ".", "--part", "bfs", "--count", "--json")
                        .json()
                        .at("/tests/0/steps")
                        .asLong())
                .isPositive();

        run(project, "compare", ".", "--report", FOREIGN, "--distances", 6, "--boards", 1, "--solver", "BfsSolver");
        assertThat(project.resolve(FOREIGN).resolve("memory.svg"))
                .content(UTF_8)
                .contains("BfsSolver");

        Path handedIn = home.resolve(FOREIGN + " 2");
        Files.writeString(project.resolve(FOREIGN + ".pdf"), "a report");
        JsonNode packed = run(project, "pack", "--out", handedIn.resolve("20270001.zip"), "--json")
                .json();
        assertThat(packed.get("files"))
                .map(JsonNode::asText)
                .contains(FOREIGN + ".pdf")
                .doesNotContain(Release.JAR);
        // Zipped by hand, under an id that Windows keeps for a device.
        ZipFiles.write(handedIn.resolve("class.zip"), "", Downloads.files(project, "con/"));

        bothZipsAreGraded(handedIn, assignment);
    }

    private static void bothZipsAreGraded(Path handedIn, Path assignment) throws Exception {
        Path report = home.resolve(FOREIGN + " 3");
        Object[] grade = {"grade", handedIn.resolve("class.zip"), "--assignment", assignment, "--out", report, "--json"
        };
        assertThat(pointsForBfs(run(release, grade))).containsExactly(25.0);

        grade[1] = handedIn.resolve("more.zip");
        ZipFiles.write(
                handedIn.resolve("more.zip"),
                "",
                Map.of("20270001.zip", Files.readAllBytes(handedIn.resolve("20270001.zip"))));
        if (OS.WINDOWS.isCurrentOs()) {
            try (InputStream asInExcel =
                    new FileInputStream(report.resolve("grades.csv").toFile())) {
                assertThat(launch(release, grade).err()).contains("grades.csv is open in another program");
                assertThat(asInExcel.read()).isNotNegative();
            }
            assertThat(report.resolve("grades.new.csv")).content(UTF_8).contains("20270001");
        }
        assertThat(pointsForBfs(run(release, grade))).containsExactly(25.0, 25.0);
        assertThat(report.resolve("grades.csv")).content(UTF_8).contains("20270001");
    }

    @Test
    void aDrillFailsAndThenPasses() throws Exception {
        Path drills = home.resolve(FOREIGN + " 4");
        assertThat(run(release, "practice", "start", "bfs-path", "--dir", drills)
                        .code())
                .isZero();
        assertThat(run(release, "practice", "check").code()).isEqualTo(1);

        Files.write(
                drills.resolve("bfs-path/Solution.java"),
                BundledFiles.read("org/tilejudge/practice/drill/bfs-path/Solution.java.txt"));

        Outcome checked = run(release, "practice", "check");
        assertThat(checked.code()).as(checked.out()).isZero();
    }

    private static List<Double> pointsForBfs(Outcome graded) throws IOException {
        return graded.json()
                .get("students")
                .valueStream()
                .map(student -> student.at("/parts/0/points").asDouble())
                .toList();
    }

    private static Outcome run(Path folder, Object... arguments) throws Exception {
        Outcome outcome = launch(folder, arguments);
        assertThat(outcome.code()).as(outcome.toString()).isBetween(0, 1);
        return outcome;
    }

    /** Runs the launcher that lies in a folder, from there, with a JDK and nothing of ours on the path. */
    private static Outcome launch(Path folder, Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(
                OS.WINDOWS.isCurrentOs() ? List.of("cmd", "/c", ".\\tilejudge") : List.of("./tilejudge"));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "TILEJUDGE_LANG", "en",
                        "TILEJUDGE_CACHE", home.resolve("cache").toString(),
                        "TILEJUDGE_DATA", home.resolve("data").toString()));
        return Outcome.of(builder);
    }
}
