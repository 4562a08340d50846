package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.support.NewFiles;

/** The commands, on the programs of {@code testdata/runs}. */
@Tag("slow")
class RunCommandsTest {
    private static final Path RUNS = Path.of("../../testdata/runs");
    private static final String HARD_CODED = """
            public class Main {
                public static void main(String[] args) {
                    System.out.println(solve("123405786"));
                }

                static java.util.List<String> solve(String board) {
                    return Search.path(board, "012345678");
                }
            }
            """;
    private static final String ADAPTER_BODY = """
            List<String> path = Main.solve(start.toString().replaceAll("\\\\D", ""));
            return Optional.ofNullable(path).map(boards ->
                    Search.moves(boards, "UP", "DOWN", "LEFT", "RIGHT").stream().map(Move::valueOf).toList());
            """;

    @TempDir
    Path folder;

    @Test
    void judgeShowsWhatItFoundAndTakesThatBackAsAFile() throws IOException {
        Path program = student("a", found("named-file-with-size"));

        Outcome auto = Outcome.of("judge", program, "--run", "auto", "--json");
        Path saved = Files.writeString(
                folder.resolve("run.yaml"), auto.json().get("run").toString());
        Outcome given = Outcome.of("judge", program, "--run", saved, "--problem", "acwing845", "--json");

        assertThat(auto.code()).as(auto.out()).isZero();
        JsonSamples.assertKept("judge-run", auto.out(), folder);
        assertThat(auto.err()).contains("<start rows>", "Saved as");
        assertThat(auto.json().get("notes").toString()).contains("a run of boards, the goal first");
        assertThat(given.json().get("verdict").asText()).isEqualTo("AC");
        assertThat(given.json().get("run")).isEqualTo(auto.json().get("run"));
    }

    @Test
    void judgeSuggestsAutoAndExitsWith2WhereThatFindsNothing() throws IOException {
        Path program = student("a", HARD_CODED);

        assertThat(Outcome.of("judge", program, "--problem", "poj1077", "--no-hints")
                        .out())
                .contains("--run auto");
        Outcome outcome = Outcome.of("judge", program, "--run", "auto");
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("no way to call", "adapter");
    }

    @Test
    void theLabTakesADescribedProgramWithItsOwnGoal() throws IOException {
        Path program = student("a", found("menu-that-loops"));

        JsonNode solved = Outcome.of("solve", "312645078", "--with", program, "--run", "auto", "--trace", "--json")
                .json();
        Path run =
                Files.writeString(folder.resolve("run.yaml"), solved.get("run").toString());
        JsonNode certified = Outcome.of("certify", program, "--run", run, "--sample", 20, "--json")
                .json();
        JsonNode compared = Outcome.of(
                        "compare", "bfs", program, "--run", run, "--distances", 6, "--boards", 2, "--json")
                .json();

        assertThat(solved.get("moves").asText()).isEqualTo("uu");
        assertThat(certified.get("optimalCount").asInt()).isEqualTo(20);
        assertThat(certified.get("wrongCount").asInt()).isZero();
        assertThat(compared.get("goal").asText()).isEqualTo("012345678");
        assertThat(compared.get("rows")).hasSize(2).allSatisfy(row -> {
            assertThat(row.get("optimalCount").asInt()).isEqualTo(2);
            assertThat(row.get("steps").asLong()).isPositive();
        });
    }

    @Test
    void theHintsFindADescribedProgramsBug() throws IOException {
        Path program =
                student("a", found("named-file-with-size").replace("path == null", "path == null || path.size() > 16"));

        JsonNode result =
                Outcome.of("judge", program, "--run", "auto", "--json").json();

        assertThat(result.get("verdict").asText()).isEqualTo("WA");
        assertThat(result.get("diagnosis").toString()).contains("depth-limit");
    }

    @Test
    void aStudentIsPendingUntilTheInstructorHasFinishedTheAdapter() throws IOException {
        student("ada", found("menu-that-loops"));
        student("ben", HARD_CODED);
        student("cai", "class Main { public static void main(String[] args) { int } }");
        assignment("");
        Path draft = folder.resolve("out/adapters/ben.java");

        JsonNode first = grade();
        assertThat(points(first)).containsExactly("100.0", "null", "0.0");
        assertThat(first.get("attention").toString())
                .contains("only for the goal 012345678", "2. Breadth first", "adapters/ben.java");
        assertThat(draft).content().contains("static java.util.List<String> solve(String board)");

        Files.writeString(draft, "// Begun.\n", StandardOpenOption.APPEND);
        assertThat(points(grade()).get(1)).isEqualTo("null");

        Files.writeString(
                draft,
                Files.readString(draft).replaceFirst("throw new .*", Matcher.quoteReplacement(ADAPTER_BODY + "!")));
        assertThat(points(grade()).get(1)).isEqualTo("null");

        String finished = Files.readString(draft).replace("\n!", "");
        Files.delete(draft);
        NewFiles.write(folder, NewFiles.encoded(Map.of("mine/ben.java", finished, "mine/nobody.java", finished)));
        assignment("adapters: mine\n");
        JsonNode last = grade();
        assertThat(points(last)).containsExactly("100.0", "100.0", "0.0");
        assertThat(last.get("attention").toString()).contains("through the adapter", "nobody.java is not used");
        assertThat(draft).doesNotExist();
    }

    @Test
    void anEditedDescriptionCountsAndStaysAndAStatedGoalBinds() throws IOException {
        student("ada", found("menu-that-loops"));
        Path assignment = assignment("");
        Path saved = folder.resolve("out/runs/ada.search.yaml");
        grade();
        assertThat(saved).hasSameTextualContentAs(Path.of("../../testdata/released/runs-1/found.yaml"));

        String depthFirst = Files.readString(saved).replace("- \"2\"\ngoal", "- \"1\"\ngoal");
        Files.writeString(saved, depthFirst);
        assertThat(grade().at("/students/0/verdict").asText()).isEqualTo("RE");
        assertThat(saved).hasContent(depthFirst);

        Files.writeString(saved, depthFirst.replace("typed", "typde"));
        assertThat(grade().at("/students/0/parts/0/message").asText()).contains("ada.search.yaml:4", "typed");

        Files.delete(saved);
        Files.writeString(assignment, "    goal: 123456780\n", StandardOpenOption.APPEND);
        JsonNode bound = grade();
        assertThat(points(bound)).containsExactly("null");
        assertThat(bound.at("/students/0/parts/0/message").asText()).contains("012345678, but 123456780");
    }

    @Test
    void aStudentsProjectCarriesTheRun() throws IOException {
        Path project = folder.resolve("project");
        Outcome.of("init", project, "--assignment", assignment(""));
        Files.writeString(
                project.resolve("src/main/java/solver/Main.java"), "package solver;" + found("reads-to-the-end"));
        Files.writeString(
                project.resolve("src/main/java/solver/Search.java"),
                "package solver;" + Files.readString(RUNS.resolve("Search.java")));

        JsonNode preview = Outcome.of("judge", project, "--json").json();

        assertThat(preview.get("points").asInt()).as(preview.toString()).isEqualTo(100);
        assertThat(preview.at("/run/blank").asText()).isEqualTo("x");
    }

    private Path assignment(String keys) throws IOException {
        return Files.writeString(
                folder.resolve("assignment.yaml"),
                "schema: 1\ntitle: Search\nseed: s\nhints: off\n" + keys
                        + "parts:\n  search:\n    points: 100\n    run: auto\n    hidden-tests: 3\n");
    }

    private JsonNode grade() throws IOException {
        return Outcome.of(
                        "grade",
                        folder.resolve("class"),
                        "--assignment",
                        folder.resolve("assignment.yaml"),
                        "--out",
                        folder.resolve("out"),
                        "--json")
                .json();
    }

    private static List<String> points(JsonNode results) {
        return results.get("students")
                .valueStream()
                .map(student -> student.get("points").asText())
                .toList();
    }

    private Path student(String id, String main) throws IOException {
        Path own = folder.resolve("class").resolve(id);
        NewFiles.write(
                own,
                NewFiles.encoded(
                        Map.of("Main.java", main, "Search.java", Files.readString(RUNS.resolve("Search.java")))));
        return own;
    }

    private static String found(String name) throws IOException {
        return Files.readString(RUNS.resolve("found").resolve(name + ".java"));
    }
}
