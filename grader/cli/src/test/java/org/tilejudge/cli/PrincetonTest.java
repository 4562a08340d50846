package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.ZipFiles;

/** The two shipped assignments with Princeton's APIs, on the submissions of {@code testdata/princeton}. */
class PrincetonTest {
    private static final Path SOURCES = Path.of("../../testdata/princeton");

    @TempDir
    Path folder;

    /** A fault that real submissions have, the part that it should cost, and the edit that makes it. */
    private enum Fault {
        MANHATTAN_COUNTS_THE_BLANK(
                "board",
                "if (at(cell) > 0) sum += between(cell, at(cell) - 1)",
                "sum += between(cell, (at(cell) + cells() - 1) % cells())"),
        TWIN_SWAPS_TWO_PAIRS("board", "swap(2, 3) : swap(0, 1)", "swap(2, 3) : swap(0, 1).swap(2, 3)"),
        TILES_IN_BYTES("board", "= given[cell", "= (byte) given[cell"),
        WRONG_EXCEPTION_FOR_NULL("solver", "IllegalArgumentException(\"null\")", "NullPointerException()"),
        QUEUE_IN_A_FIELD("solver-memory", "goal = step(open);", "goal = step(open); kept = open;"),
        MANHATTAN_AT_EACH_COMPARISON("timing", "moves + estimate", "moves + board.manhattan()"),
        NO_CHECK_OF_THE_PARENT("timing", "node.parent == null || !next.equals(node.parent.board)", "true"),
        HAMMING_ADDED("solver", "estimate = board.manhattan()", "estimate = board.manhattan() + board.hamming()"),
        NO_END_IF_UNSOLVABLE(
                "solver", "step(twin) != null", "twin == null", "!initial.isSolvable()", "initial == null"),
        SOLUTION_IN_REVERSE("solver", "addFirst", "addLast"),
        EXTRA_PUBLIC_METHOD("api", "private int cells()", "public int cells()");

        private final String part;
        private final List<String> edits;

        Fault(String part, String... edits) {
            this.part = part;
            this.edits = List.of(edits);
        }

        String in(String source) {
            String edited = source;
            for (int edit = 0; edit < edits.size(); edit += 2) {
                edited = edited.replace(edits.get(edit), edits.get(edit + 1));
            }
            return edited;
        }
    }

    @Test
    @Tag("slow")
    void faultsTogetherCostTheirOwnPartsAndShowTheSmallestBoard() throws IOException {
        submit(
                "faulty",
                "coursera",
                Fault.MANHATTAN_COUNTS_THE_BLANK,
                Fault.QUEUE_IN_A_FIELD,
                Fault.MANHATTAN_AT_EACH_COMPARISON);
        submit("right", "coursera");

        assertThat(losses("coursera")).isEqualTo(Map.of("faulty", "board solver-memory timing", "right", ""));
        assertThat(folder.resolve("out/students/faulty.html"))
                .content(UTF_8)
                .contains("manhattan(): 2x2: manhattan() ==&gt; expected: &lt;1&gt; but was: &lt;2&gt;;"
                        + " on the board 1 0 / 3 2");
    }

    @ParameterizedTest
    @Tag("exhaustive")
    @ValueSource(strings = {"coursera", "cos226"})
    void eachFaultCostsItsOwnPartAndNoOther(String api) throws IOException {
        Map<String, String> expected = new TreeMap<>(Map.of("right", ""));
        submit("right", api);
        for (Fault fault : Fault.values()) {
            if (api.equals("coursera") || fault != Fault.TWIN_SWAPS_TWO_PAIRS) {
                submit(fault.name(), api, fault);
                expected.put(fault.name(), fault.part);
            }
        }

        Map<String, String> losses = losses(api);

        // Besides its long paths, that priority really does more work on some boards.
        assertThat(losses.remove(Fault.HAMMING_ADDED.name())).isIn("solver", "solver timing");
        expected.remove(Fault.HAMMING_ADDED.name());
        assertThat(losses).isEqualTo(expected);
    }

    @ParameterizedTest
    @Tag("exhaustive")
    @ValueSource(strings = {"course-design", "coursera-8puzzle", "cos226-8puzzle"})
    void eachShippedAssignmentIsWrittenOutAndVerified(String name) {
        assertThat(Outcome.of("assignment", "new", folder, "--from", name).code())
                .isZero();

        assertThat(Outcome.of("assignment", "verify", folder))
                .satisfies(verified ->
                        assertThat(verified.code()).as(verified.out()).isZero());
    }

    private void submit(String student, String api, Fault... faults) throws IOException {
        for (String file : List.of("Board.java", "Solver.java")) {
            String source = Files.readString(SOURCES.resolve(file)).replaceAll("(?m)^.* // (?!" + api + ")\\w+$", "");
            for (Fault fault : faults) {
                source = fault.in(source);
            }
            NewFiles.write(folder.resolve("class").resolve(student), NewFiles.encoded(Map.of(file, source)));
        }
    }

    /** Returns the parts in which each student loses points. */
    private Map<String, String> losses(String api) throws IOException {
        Path classes = folder.resolve("classes");
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-d",
                        classes.toString(),
                        SOURCES.resolve("MinPQ.java").toString());
        ZipFiles.write(folder.resolve("toy.jar"), "", Downloads.files(classes, ""));
        JsonNode results = Outcome.of(
                        "grade",
                        folder.resolve("class"),
                        "--assignment",
                        api + "-8puzzle",
                        "--library",
                        folder.resolve("toy.jar"),
                        "--out",
                        folder.resolve("out"),
                        "--json")
                .json();
        return results.get("students")
                .valueStream()
                .collect(toMap(
                        student -> student.get("id").asText(),
                        student -> student.get("parts")
                                .valueStream()
                                .filter(part -> !part.get("id").asText().equals("readme")
                                        && !part.get("points").equals(part.get("maxPoints")))
                                .map(part -> part.get("id").asText())
                                .collect(joining(" ")),
                        (first, second) -> first,
                        TreeMap::new));
    }
}
