package org.tilejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.judge.problem.ProblemText;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.support.NewFiles;

/** The stable packages promise this one type, although the modules below them throw others. */
class BadInputTest {

    private static final String HEAD = "schema: 1\ntitle: T\nwants: tokens\n";
    private static final String PUZZLES =
            "schema: 1\ntitle: T\nwants: any\nboards: one\ninput: compact\noutput: moves\nunreachable: '-1'\n";

    @TempDir
    Path folder;

    static Stream<Map<String, String>> badProblems() {
        return Stream.of(
                Map.of(),
                Map.of("problem.yaml", "title: [unclosed"),
                Map.of("problem.yaml", "schema: 2"),
                Map.of("problem.yaml", "#".repeat(9 << 20)),
                Map.of("problem.yaml", HEAD + "titel: T"),
                Map.of("problem.yaml", HEAD),
                Map.of("problem.yaml", HEAD + "limits: {seconds: soon}", "tests/1.in", "", "tests/1.ans", ""),
                Map.of("problem.yaml", HEAD + "weights: {1: -2}", "tests/1.in", "", "tests/1.ans", ""),
                Map.of("problem.yaml", PUZZLES + "goal: 1190", "tests/1.in", "1230"),
                Map.of("problem.yaml", PUZZLES + "goal: 1230", "tests/1.in", "1190"),
                Map.of(
                        "problem.yaml",
                        "validator_flags: float_tolerance small",
                        "data/secret/1.in",
                        "",
                        "data/secret/1.ans",
                        ""),
                Map.of("problem.yaml", "", ".timelimit", "soon", "data/secret/1.in", "", "data/secret/1.ans", ""));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badProblems")
    void aProblemThatCannotBeRead(Map<String, String> files) {
        NewFiles.write(folder, NewFiles.encoded(files));

        assertRefused(() -> Problems.read(folder));
    }

    @Test
    void aPathOrNameThatLeadsNowhere() {
        Path missing = folder.resolve("missing");

        assertRefused(() -> Problems.read(missing));
        assertRefused(() -> Problems.statement(missing, Locale.ENGLISH));
        assertRefused(() -> Problems.withTests(Problems.named("eight"), missing));
        assertRefused(() -> Problems.folder("", folder));
        assertRefused(() -> Problems.named("eihgt"));
        assertRefused(() -> Problems.files("eihgt"));
        assertRefused(() -> Problems.statement("eihgt", Locale.ENGLISH));
        assertRefused(() -> Submissions.read(missing));
        assertRefused(() -> new Pile(missing, UTF_8));
        assertRefused(() -> References.named("bsf"));
        assertRefused(() -> References.heuristic("manhatan"));
    }

    @Test
    void aFileThatIsTooLarge() throws IOException {
        Path source = Files.write(folder.resolve("Main.java"), new byte[11 << 20]);
        Files.copy(source, folder.resolve("statement.md"));
        Files.copy(source, folder.resolve("1.in"));

        assertRefused(() -> Submissions.read(source));
        assertRefused(() -> Problems.statement(folder, Locale.ENGLISH));
        assertRefused(() -> Problems.withTests(Problems.named("eight"), folder));
    }

    @Test
    void aZipThatIsNone() throws IOException {
        Path zip = Files.writeString(folder.resolve("work.zip"), "Rar!");

        assertRefused(() -> Submissions.read(zip));
        assertRefused(() -> new Pile(zip, UTF_8));
        try (Pile pile = new Pile(folder, UTF_8)) {
            assertRefused(() -> pile.unwrap(pile.items().get(0)));
            assertRefused(() -> pile.read("work", pile.items(), UTF_8, InputLimits.DEFAULT));
        }
    }

    @Test
    void aNumberOutOfRange() {
        assertRefused(() -> Size.mib(-1));
        assertRefused(() -> Limits.DEFAULT.withTime(Duration.ZERO));
        assertRefused(() -> Limits.DEFAULT.withSteps(0));
        assertRefused(() -> new InputLimits(Size.mib(1), 0, 1));
        assertRefused(() -> new TestCase("t", "", "", Double.NaN, Map.of()));
    }

    @Test
    void aProblemThatWasMadeWronglyInCode() {
        Problem noBoard = Problems.named("acwing845").withTests(List.of(TestCase.of("t", "1 2 3")));
        Problem badFlag = noBoard.withQuestion(new Question.Tokens(List.of("float_tolerance", "small")));

        assertRefused(() -> ProblemText.files(noBoard));
        try (Judge judge = Fixtures.judge()) {
            assertRefused(() -> judge.judge(Job.of(References.named("bfs"), noBoard)));
            assertRefused(() -> judge.judge(Job.of(Submission.ofSource("Main.java", Fixtures.program("")), badFlag)));
        }
    }

    private static void assertRefused(ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(BadInputException.class);
    }
}
