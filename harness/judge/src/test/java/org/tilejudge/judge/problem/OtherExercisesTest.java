package org.tilejudge.judge.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.submission.Submissions;

/** Packages, flat folders and checkers of one's own. */
class OtherExercisesTest {
    private static final String HALVE = "class Main { public static void main(String[] a) {"
            + " System.out.println(new java.util.Scanner(System.in).nextInt() / 2.0); } }";

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    @TempDir
    Path folder;

    /** Writes files given as {@code path=text}, in which a tilde ends a line. */
    private Problem read(String... files) throws IOException {
        for (String file : files) {
            Path path = folder.resolve(file.split("=", 2)[0]);
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.split("=", 2)[1].replace('~', '\n'));
        }
        return Problems.read(folder);
    }

    private static List<Verdict> verdicts(Problem problem) {
        return JUDGE.judge(Job.of(Submission.ofSource("Main.java", HALVE), problem)).tests().stream()
                .map(TestResult::verdict)
                .toList();
    }

    @Test
    void aFlatFolderComparesTokens() throws IOException {
        assertThat(verdicts(read("1.in=3", "1.out=\uFEFF 1.5\r~~", "2.in=4", "2.ans=2")))
                .containsExactly(Verdict.AC, Verdict.WA);
    }

    @Test
    void aLegacyPackageHasItsGroupsFlagsAndLimits() throws IOException {
        Problem problem = read(
                "problem.yaml=name: Halve~validator_flags: float_tolerance 1e-6~limits: {memory: 64}",
                ".timelimit=2~",
                "data/secret/b/1.in=4",
                "data/secret/b/1.ans=2",
                "data/secret/a/1.in=5",
                "data/secret/a/1.ans=2.6",
                "data/sample/1.in=1",
                "data/sample/1.ans=5e-1",
                "input_validators/v.ctd=");

        assertThat(problem.tests()).extracting(TestCase::name).containsExactly("sample/1", "secret/a/1", "secret/b/1");
        assertThat(problem.limits())
                .isEqualTo(Limits.DEFAULT.withTime(Duration.ofSeconds(2)).withMemory(Size.mib(64)));
        assertThat(problem.notes()).singleElement().asString().contains("input_validators");
        assertThat(verdicts(problem)).containsExactly(Verdict.AC, Verdict.WA, Verdict.AC);
    }

    @Test
    void aNewPackageHasItsOwnKeys() throws IOException {
        Problem problem = read(
                "problem.yaml=problem_format_version: 2025-09~name: {sv: Halvera, en:"
                        + " Halve}~limits: {time_limit: 1.5}",
                "data/secret/test_group.yaml=output_validator_args: [case_sensitive]",
                "data/secret/1.in=",
                "data/secret/1.ans=");

        assertThat(problem)
                .extracting(
                        Problem::title, Problem::question, own -> own.limits().time())
                .containsExactly("Halve", new Question.Tokens(List.of("case_sensitive")), Duration.ofMillis(1500));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "problem.yaml=validation: custom interactive | 'custom' is not supported",
                "problem.yaml=type: scoring | 'scoring' is not supported",
                "problem.yaml=validator_flags: fuzzy | 'fuzzy' is not supported",
                "output_validator/v.cpp= | a validator of its own",
                "include/java/Lib.java= | include: this folder",
                "data/secret/2.in= | 2.in has no .ans"
            })
    void whatIsNotSupportedIsNamed(String file, String message) {
        assertThatThrownBy(() -> read("problem.yaml=", "data/secret/1.in=", "data/secret/1.ans=", file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aCheckerHasTheLastWordAndItsCrashIsOurFault() throws IOException {
        Problem problem = read(
                "problem.yaml=schema: 1~title: Whole~wants: checker",
                "tests/1.in=4",
                "tests/2.in=3",
                "tests/3.in=0",
                """
                checker/Whole.java=import java.util.Optional;
                public class Whole implements org.tilejudge.api.OutputChecker {
                    public Optional<String> fault(String input, String answer, String output) {
                        int crashOnZero = 1 / Integer.parseInt(input.strip());
                        return output.strip().endsWith(".0") ? Optional.empty() : Optional.of("not whole");
                    }
                }""");

        assertThat(verdicts(problem)).containsExactly(Verdict.AC, Verdict.WA, Verdict.JE);
    }

    @Test
    void aSolutionClassRunsAsItIsPasted() {
        Submission pasted =
                Submissions.read(Path.of("../../testdata/problems/leetcode773/submissions/accepted/Solution.java"));

        assertThat(JUDGE.judge(Job.of(pasted, Problems.named("leetcode773"))).verdict())
                .isEqualTo(Verdict.AC);
    }
}
