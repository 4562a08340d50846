package org.tilejudge.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Message;
import org.tilejudge.support.NewFiles;

/** What DOMjudge and problemtools need of a package. */
class PackageExportTest {
    private static final Path PROBLEMS = Path.of("../../testdata/problems");
    private static final String TEX = "problem_statement/problem.en.tex";
    private static final String HTML = "problem_statement/problem.html";
    private static final String OURS = "submissions/accepted/Shortest.java";
    private static final String MAIN = "public class Main {}";
    private static final String SIX = """
            schema: 1
            title: Six <2×3>
            goal: 123/450
            input: compact
            boards: one
            output: count-and-moves
            unreachable: impossible
            wants: ratio
            most-moves: 40
            limits: {memory-mib: 64}
            """;

    @TempDir
    Path folder;

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("org.tilejudge.judge.problem.Problems#ids")
    void aShippedProblemHasItsHeapItsExampleAndAnAcceptedSubmission(String id) {
        Problem problem = Problems.named(id);
        String[] statement = Problems.statement(id, Locale.ENGLISH).split("```\n");

        Map<String, String> files = new PackageExport(problem, PROBLEMS.resolve(id)).files();

        assertThat(files.get("problem.yaml"))
                .contains("memory: " + (Math.round(problem.limits().memory().inMib()) + 128) + "\n");
        assertThat(files)
                .containsEntry("data/sample/1.in", statement[1])
                .containsEntry("data/sample/1.ans", statement[3]);
        assertThat(files.keySet()).anyMatch(path -> path.startsWith("submissions/accepted/"));
        assertThat(files.get(HTML)).contains("<h2>Input</h2>", statement[1]).containsOnlyOnce("<h1>");
        assertThat(files.get(TEX)).contains("\\section*{Input}").doesNotContain("Example");
        assertThat(files.get(HTML).contains("hand in a whole program")).isEqualTo(id.equals("leetcode773"));
    }

    @Test
    void domjudgeLeavesJavaOurHeap() {
        assertThat(six(Map.of()).files().get("problem.yaml")).contains("memory: 192\n", "uuid: ");
    }

    @Test
    void noGroupInheritsIgnoreSample() {
        Map<String, String> files = six(Map.of()).files();

        assertThat(files.get("data/testdata.yaml")).contains("ignore_sample");
        assertThat(List.of(files.get("data/sample/testdata.yaml"), files.get("data/secret/testdata.yaml")))
                .allMatch(group -> group.contains("grader_flags") && !group.contains("ignore_sample"));
    }

    @Test
    void theSampleIsTheStatementsExample() {
        String statement = "```\nint x;\n```\n## Example\n```\n103/425\n```\n```\n2 dr\n```\n";

        assertThat(six(Map.of("statement.md", statement)).files())
                .containsEntry("data/sample/1.in", "103/425\n")
                .containsEntry("data/sample/1.ans", "2 dr\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"123/450|0", "213/450|impossible", "103/425|2 rd", "103/425|4 lrdr", "12|?", "|"})
    void anExampleThatShowsNoBestPathGivesWayToABoardNearTheGoal(String example) {
        PackageExport export = six(Map.of("statement.md", "```\n" + example.replace("|", "\n```\n```\n") + "\n```"));

        assertThat(export.files())
                .containsEntry("data/sample/1.in", "123/045\n")
                .containsEntry("data/sample/1.ans", "2 rr\n");
        assertThat(export.notes("six")).contains(Message.of("authoring.export.no-example"));
    }

    @Test
    void aPuzzleWithoutAStatementGetsADraft() {
        PackageExport export = six(Map.of());

        assertThat(export.files().get(HTML)).contains("<h2>Output</h2>", "at most 40 moves");
        assertThat(export.notes("six")).contains(Message.of("authoring.export.no-statement"));
    }

    @Test
    void bothStatementsHaveTablesAndThePageRunsNoScript() {
        Map<String, String> files = six(Map.of("statement.md", "a|b\n-|-\n1|50%\n\n<script>go()</script>"))
                .files();

        assertThat(files.get(HTML))
                .contains("<h1>Six &lt;2&times;3&gt;</h1>", "<td>50%</td>")
                .doesNotContain("<script");
        assertThat(files.get(TEX)).contains("%% plainproblemname: Six <2×3>\n", "{ll}", "{1} & {50\\%} \\\\\n");
    }

    @Test
    void aSolutionOfTheProblemsOwnIsEnough() {
        assertThat(six(Map.of("submissions/accepted/Main.java", MAIN)).files())
                .containsEntry("submissions/accepted/Main.java", MAIN)
                .doesNotContainKey(OURS);
    }

    @Test
    void samplesThatWouldFailElsewhereAreLeftOutAndOursIsAdded() {
        write(Map.of(
                "statement.md", "A path scores by its length.",
                "submissions/accepted/bfs.java", MAIN,
                "submissions/accepted/my bfs/Main.java", MAIN,
                "submissions/accepted/Main.java", "import org.tilejudge.api.*; " + MAIN,
                "submissions/partially_accepted/Main.java", MAIN));

        PackageExport export = PackageExport.passOrFail(Problems.read(folder), folder);

        assertThat(export.files().keySet())
                .filteredOn(path -> path.startsWith("submissions/"))
                .containsExactly(OURS);
        assertThat(export.notes("six"))
                .filteredOn(note -> note.english().contains("left out"))
                .hasSize(4);
        assertThat(export.files().get(HTML)).contains("there are no scores");
    }

    @Test
    void aNameThatKattisRefusesIsPointedOut() {
        PackageExport export = six(Map.of());

        assertThat(export.notes("aoj-13b.zip")).contains(Message.of("authoring.export.short-name", "aoj-13b"));
        assertThat(export.notes("aoj13b.ZIP")).isEqualTo(export.notes("aoj13b"));
    }

    @Test
    void anotherExerciseGetsAnInputValidatorAndIsToldWhatItLacks() {
        NewFiles.write(folder, NewFiles.encoded(Map.of("1.in", "1 2\n", "1.out", "3\n")));

        PackageExport export = new PackageExport(Problems.read(folder), folder);

        assertThat(export.files()).containsKeys("input_validators/text/run", HTML);
        assertThat(export.files().get("problem.yaml")).contains("memory: 384\n");
        assertThat(export.notes("sum")).contains(Message.of("authoring.export.no-solution"));
    }

    private PackageExport six(Map<String, String> further) {
        write(further);
        return new PackageExport(Problems.read(folder), folder);
    }

    private void write(Map<String, String> further) {
        Map<String, String> files = new TreeMap<>(Map.of("problem.yaml", SIX, "tests/1.in", "123/450\n"));
        files.putAll(further);
        NewFiles.write(folder, NewFiles.encoded(files));
    }
}
