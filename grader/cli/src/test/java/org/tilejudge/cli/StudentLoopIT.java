package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.support.NewFiles;

/** From an assignment to its mark, as a student and then the instructor would go. */
class StudentLoopIT {
    private static final Path SAMPLE = Path.of("../../testdata/sample-class").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void aWrittenPartEarnsWhatJudgePromised() throws Exception {
        Path project = folder.resolve("my project");
        Path assignment = Files.copy(SAMPLE.resolve("assignment.yaml"), folder.resolve("assignment.yaml"));
        assertThat(run(folder, "init", "my project", "--assignment", assignment).code())
                .isZero();
        assertThat(Jar.mavenTest(project)).contains("BUILD SUCCESS").containsPattern("Skipped: [1-9]");

        String bfs =
                Files.readString(SAMPLE.resolveSibling("verdicts/ac-hash-map-bfs/src/main/java/solver/MySolver.java"));
        Files.writeString(project.resolve("src/main/java/solver/BfsSolver.java"), bfs.replace("MySolver", "BfsSolver"));
        Files.writeString(project.resolve("report.pdf"), "a report");
        assertThat(Jar.mavenTest(project))
                .contains("BUILD SUCCESS")
                .containsPattern("Skipped: 0.* solver.BfsSolverTest");
        JsonNode promised = run(project, "judge", ".", "--json").json();
        JsonNode packed =
                run(project, "pack", "--out", "../class/20270001.zip", "--json").json();
        JsonNode graded = run(folder, "grade", "class", "--assignment", assignment, "--out", "out", "--json")
                .json();

        assertThat(packed.get("files").toString()).contains("report.pdf").doesNotContain("target/");
        for (JsonNode parts : List.of(promised.get("parts"), packed.get("parts"), graded.at("/students/0/parts"))) {
            assertThat(parts.findValuesAsText("points").subList(0, 4)).containsExactly("25.0", "0.0", "0.0", "0.0");
        }
    }

    @Test
    @Tag("slow")
    void mavenRunsThePublicUnitTestsWithTheLibraryAndTheKit() throws Exception {
        NewFiles.write(folder.resolve("lab"), Downloads.files(OwnAssignmentTest.LADDER, ""));
        Path open = folder.resolve("lab/checks/OpenTest.java");
        Files.writeString(
                open,
                Files.readString(open)
                        .replace(
                                "assertEquals(List",
                                "assertEquals(64, org.tilejudge.kit.Footprint.of(\"a\")); assertEquals(List"));
        Path library = Path.of(org.apache.commons.cli.Option.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        run(folder, "init", "project", "--assignment", "lab/assignment.yaml", "--library", library);
        Files.writeString(
                folder.resolve("project/src/main/java/ladder/Ladder.java"),
                Files.readString(folder.resolve("lab/model/ladder/Ladder.java"))
                        .replace("of(from, from)", "of(from, new org.apache.commons.cli.Option(from, from).getOpt())"));

        assertThat(Jar.mavenTest(folder.resolve("project")))
                .contains("BUILD SUCCESS", "Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(run(folder.resolve("project"), "pack", "--json")
                        .json()
                        .get("points")
                        .asDouble())
                .isEqualTo(80);
    }

    @Test
    @Timeout(120)
    void watchJudgesAgainAfterASave() throws Exception {
        Files.writeString(folder.resolve("t.in"), "123456708 123456780");
        String source = "class Main { public static void main(String[] a) { System.out.println(\"1 l\"); } }";
        Files.writeString(folder.resolve("Main.java"), source);
        Process watch = Jar.command(folder, "judge", "Main.java", "--tests", ".", "--watch", "--no-hints")
                .start();
        try {
            Iterator<String> verdicts = watch.inputReader()
                    .lines()
                    .filter(line -> line.contains("  score ") && line.contains("passed"))
                    .iterator();
            assertThat(verdicts.next()).startsWith("WA");
            Files.move(
                    Files.writeString(folder.resolve("saved"), source.replace("1 l", "1 r")),
                    folder.resolve("Main.java"),
                    StandardCopyOption.ATOMIC_MOVE);
            assertThat(verdicts.next()).startsWith("AC");
        } finally {
            watch.destroyForcibly();
        }
    }

    private static Outcome run(Path in, Object... arguments) throws Exception {
        return Outcome.of(Jar.command(in, arguments));
    }
}
