package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.support.NewFiles;

@Tag("slow")
class CompareProjectTest {
    private static final Path SAMPLE = Path.of("../../testdata/sample-class/submissions/20270001");

    @TempDir
    Path scratch;

    @Test
    void oneCommandWritesTheReportOfAProjectThatIsHalfDone() throws IOException {
        Path project = scratch.resolve("project");
        Outcome.of("init", project, "--assignment", "course-design");
        Path sources = project.resolve("src/main/java/solver");
        for (String name : List.of("Boards.java", "BfsSolver.java", "PaperHeuristic.java")) {
            Files.writeString(sources.resolve(name), Files.readString(SAMPLE.resolve("src/main/java/solver/" + name)));
        }
        Files.delete(sources.resolve("PaperSolver.java"));
        Path report = project.resolve("report");

        Outcome outcome = Outcome.of("compare", project, "--distances", 2, "--boards", 1, "--report", report);

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out())
                .contains("from 123804765", "IddfsSolver has no figures, because IddfsSolver.solve is not written yet")
                .containsPattern("BfsSolver +1/1 +2.00 .* 1.[34]\\d MiB");
        assertThat(report.resolve("report.html"))
                .content(UTF_8)
                .contains("Peak live memory", "4 moves, optimal", "Not admissible", "174,052 boards");
        assertThat(report.resolve("figures.csv")).content(UTF_8).contains("\nBfsSolver,2,1,1,0,2,");
        assertThat(report.resolve("memory.svg"))
                .content(UTF_8)
                .startsWith("<svg")
                .contains("BfsSolver");
        assertThat(report.resolve("tree-1-BfsSolver.svg"))
                .content(UTF_8)
                .startsWith("<svg")
                .contains("node path");
        assertThat(report.resolve("tree-2-IddfsSolver.svg")).doesNotExist();
    }

    @Test
    void classesThatCannotRunAreNamedAndStopNoOthers() throws IOException {
        Path project = stubs("a.Same", "b.Same", "a.Broken", "a.Needy");
        Path broken = project.resolve("a/Broken.java");
        Files.writeString(broken, Files.readString(broken).replace("throw", "thrw"));
        Path needy = project.resolve("a/Needy.java");
        Files.writeString(needy, Files.readString(needy).replace("Solver {", "Solver { Needy(int n) {}"));

        JsonNode json = compare(project).json();

        assertThat(json.get("rows").findValuesAsText("solver")).containsExactly("a.Same", "b.Same");
        assertThat(json.get("leftOut").toString()).contains("Broken.java", "a.Needy is left out");
    }

    @Test
    void eachClassThatIsNamedGetsOneRow() throws IOException {
        Path project = stubs("a.A", "a.B", "a.C");

        assertThat(compare(project, "--solver", "C", project, "--solver", "A")
                        .json()
                        .get("rows")
                        .findValuesAsText("solver"))
                .containsExactly("C", "A");
        Outcome mistyped = compare(project, "--solver", "A", "--solver", "D");
        assertThat(mistyped.code()).isEqualTo(2);
        assertThat(mistyped.out()).contains("class D");
    }

    @Test
    void aReportReplacesOnlyWhatAnEarlierOneWrote() throws IOException {
        Path report = Files.createDirectory(scratch.resolve("report"));
        Path own = Files.writeString(report.resolve("notes.txt"), "mine");
        Path project = stubs("a.A");
        assertThat(compare(project, "--report", report).code()).isZero();
        assertThat(compare(project, "--report", report).code()).isZero();
        Path edited = Files.writeString(report.resolve("figures.csv"), "edited");

        Outcome refused = compare(project, "--report", report);

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.out()).contains("figures.csv would be overwritten");
        assertThat(edited).hasContent("edited");
        assertThat(own).hasContent("mine");
        assertThat(compare(project, "--report", own.resolve("below")).out()).contains("notes.txt is not a folder");
    }

    private static Outcome compare(Object... arguments) {
        return Outcome.of(Stream.concat(
                        Stream.of("compare", "--size", "2x2", "--distances", 1, "--json"), Arrays.stream(arguments))
                .toArray());
    }

    /** Stubs are the quickest solvers to compare. */
    private Path stubs(String... classes) {
        Map<String, String> sources = new TreeMap<>();
        for (String name : classes) {
            sources.put(name.replace('.', '/') + ".java", """
                    package %s;
                    import java.util.*;
                    import org.tilejudge.api.*;
                    public class %s implements Solver {
                        public Optional<List<Move>> solve(Board start, Board goal) {
                            throw new UnsupportedOperationException("solve is not written yet");
                        }
                    }
                    """.formatted((Object[]) name.split("\\.", -1)));
        }
        NewFiles.write(scratch.resolve("project"), NewFiles.encoded(sources));
        return scratch.resolve("project");
    }
}
