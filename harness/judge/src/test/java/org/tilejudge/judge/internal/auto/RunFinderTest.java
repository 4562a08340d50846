package org.tilejudge.judge.internal.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.run.RunKeys;
import org.tilejudge.support.UserFiles;

/** The programs of {@code testdata/runs}. */
class RunFinderTest {
    private static final Path RUNS = Path.of("../../testdata/runs");
    private static final Judge JUDGE = Fixtures.judge();
    private static final Problem PROBLEM = Problems.named("eight")
            .withTests(List.of(
                    TestCase.of("solved", "123456780 123456780\n"),
                    TestCase.of("two", "283164705 123804765\n867254301 123456780\n"),
                    TestCase.of("none", "213456780 123456780\n")))
            .withRun(new RunMode.Auto(null));

    @AfterAll
    static void close() {
        JUDGE.close();
    }

    static List<Path> found() {
        return UserFiles.list(RUNS.resolve("found"), ".java");
    }

    static List<Path> none() {
        return UserFiles.list(RUNS.resolve("none"), ".java");
    }

    @ParameterizedTest
    @MethodSource
    @Tag("slow")
    void found(Path program, @TempDir Path folder) throws IOException {
        String source = Files.readString(program);
        Path expected = Files.writeString(
                folder.resolve("run.yaml"), "schema: 1\nclass: Main" + source.substring(2, source.indexOf("*/")));

        Result result = JUDGE.judge(Job.of(submission(source), PROBLEM));

        assertThat(result.run()).isEqualTo(RunKeys.read(expected));
        assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
        assertThat(result.notes()).anyMatch(note -> note.startsWith("The output was read as"));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource
    void none(Path program) throws IOException {
        Job job = Job.of(submission(Files.readString(program)), PROBLEM);

        assertThatThrownBy(() -> JUDGE.judge(job))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("no way to call the program was found", "class: Main");
    }

    @Test
    void itSaysWhichOptionItTookAndWhichGoalItFound() throws IOException {
        assertThat(JUDGE.judge(Job.of(menu(), PROBLEM)).notes())
                .anyMatch(note -> note.contains("2. Breadth first"))
                .anyMatch(note -> note.contains("only for the goal 012345678"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Solved! Goal reached", "The puzzle is solvable", "Gave up: not enough time"})
    void anyOtherRemarkOnAnUnsolvableBoardIsWrongAndIsReported(String remark) throws IOException {
        String source = Files.readString(RUNS.resolve("found/fixed-file-and-own-words.java"));

        Result result = JUDGE.judge(Job.of(submission(source.replace("Sem saída.", remark)), PROBLEM));

        assertThat(result.tests()).extracting(TestResult::verdict).containsExactly(Verdict.AC, Verdict.AC, Verdict.WA);
        assertThat(result.notes()).anyMatch(note -> note.contains(remark));
    }

    @Test
    void aStatedGoalIsBinding() throws IOException {
        Job job = Job.of(menu(), Problems.named("poj1077").withRun(new RunMode.Auto(Board.parse("123456780"))));

        assertThatThrownBy(() -> JUDGE.judge(job)).hasMessageContaining("012345678, but 123456780 is asked for");
    }

    private static Submission menu() throws IOException {
        return submission(Files.readString(RUNS.resolve("found/menu-that-loops.java")));
    }

    private static Submission submission(String source) throws IOException {
        return Fixtures.sources(source, Files.readString(RUNS.resolve("Search.java")));
    }
}
