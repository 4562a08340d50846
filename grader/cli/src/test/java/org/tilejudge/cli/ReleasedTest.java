package org.tilejudge.cli;

import org.tilejudge.course.assignment.AssignmentFile;
import org.junit.jupiter.api.BeforeEach;
import org.tilejudge.report.files.ClassFiles;
import org.junit.jupiter.params.provider.CsvSource;
import java.nio.file.Files;
import java.io.IOException;
import com.fasterxml.jackson.databind.JsonNode;
import org.tilejudge.course.store.LastRun;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.tilejudge.course.store.OutFolder;
import org.tilejudge.course.store.Overrides;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.tilejudge.judge.internal.io.Places;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.course.student.PublicAssignment;
import java.util.stream.Stream;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.Submissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.TestCase;
import org.tilejudge.course.assignment.Work;
import static org.assertj.core.api.Assertions.assertThat;
/** What earlier releases stored still opens, and what they answered in JSON is still answered. */
class ReleasedTest {
    private static final Path RELEASED = Path.of("../../testdata/released");
    private static final Path STORED = RELEASED.resolve("stored-1");

    @TempDir
    Path folder;

    @BeforeEach
    void copyWhatWasStored() throws IOException {
        NewFiles.write(folder, Downloads.files(STORED, ""));
    }

    /** With {@code -Dtilejudge.regenerate}, a sample that is missing is written. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "judge | judge ~/class/a.java --problem ~/problem --count",
        "judge-parts | judge ~/project",
        "pack | pack ~/project",
        "init | init ~/new",
        "grade | grade ~/class --assignment ~/assignment.yaml --out ~/fresh",
        "solve | solve 123/045 --with iddfs --trace",
        "compare | compare bfs --size 2x3 --distances 3 --boards 1",
        "certify | certify reference:dls --goal 123/450",
        "audit | audit reference:manhattan --goal 123/450",
        "distance | distance 123/045",
        "table | table verify ~/tables",
        "problem-list | problem list",
        "problem-show | problem show ~/problem",
        "problem-new | problem new ~/new --size 2x2 --count 1 --seed 1",
        "problem-verify | problem verify ~/problem",
        "problem-export | problem export ~/problem --out ~/package",
        "doctor | doctor",
        "error | judge"
    })
    void noFieldIsLostOrChanged(String name, String command) throws IOException {
        Outcome outcome = Outcome.of(Stream.of((command + " --json").split(" ")).map(word -> word.replace("~", folder.toString())).toArray());
        Path sample = RELEASED.resolve("json-1/" + name + ".json");
        if (System.getProperty("tilejudge.regenerate") != null && !Files.exists(sample)) {
            Files.writeString(sample, outcome.out().replace(folder.toString(), "work").replace(System.getProperty("java.home"), "jdk").replace(Places.cache().toString(), "cache"));
        }

        assertThat(fields("", outcome.json())).containsAll(fields("", new ObjectMapper().readTree(sample.toFile())).filter(field -> !field.endsWith(" NULL")).toList());
        assertThat(fields("", outcome.json()).map(field -> field.split(" ")[0])).containsAll(fields("", new ObjectMapper().readTree(sample.toFile())).map(field -> field.split(" ")[0]).toList());
    }

    @Test
    void aProblemAndATableOpen() {
        assertThat(Problems.read(folder.resolve("problem")).tests()).extracting(test -> test.referenceMoves().get("bfs")).containsExactly(3, 4);
        assertThat(Outcome.of("table", "verify", folder.resolve("tables")).out()).contains("ok, 360 boards");
    }

    @Test
    void aSeedGivesTheSameHiddenTests() {
        Work.Solving work = (Work.Solving) AssignmentFile.read(folder.resolve("assignment.yaml")).part("search").work();

        assertThat(work.scored().tests()).extracting(TestCase::input).containsExactly("@HIDDEN@");
    }

    @Test
    void aProjectKeepsItsMarkAndItsAssignment() {
        assertThat(Submissions.read(folder.resolve("project")).origin()).isEqualTo(Submission.Origin.TEMPLATE);
        assertThat(PublicAssignment.in(folder.resolve("project")).orElseThrow().points()).hasToString("10");
    }

    @Test
    void overridesAndTheLastRunOpen() {
        try (OutFolder out = ClassFiles.open(folder.resolve("out"))) {
            assertThat(Overrides.read(out).overrides()).singleElement().extracting(Overrides.Entry::points).hasToString("7.5");
            assertThat(LastRun.read(out).orElseThrow().options()).containsExactly("--assignment=/course/assignment.yaml");
        }
    }

    /** Returns each field's path and kind. */
    private static Stream<String> fields(String path, JsonNode node) {
        Stream<String> inner = node.isArray() ? node.valueStream().flatMap(item -> fields(path + "[]", item)) : node.propertyStream().flatMap(field -> fields(path + "." + field.getKey(), field.getValue()));
        // Whether a list has entries, or a remedy is needed, may depend on the machine.
        return path.endsWith("[]") && !node.isObject() ? Stream.empty() : Stream.concat(Stream.of(path + " " + node.getNodeType()), inner);
    }
}
