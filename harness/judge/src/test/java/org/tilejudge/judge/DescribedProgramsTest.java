package org.tilejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.judge.problem.Problems;

/** Programs that are called by a written description. */
class DescribedProgramsTest {
    private static final Judge JUDGE = Fixtures.judge();
    private static final RunDescription BY_ARGUMENT =
            RunDescription.PLAIN.withCall(List.of("<start digits>"), List.of(), Map.of());
    private static final Problem TWO_BOARDS = Problems.named("eight")
            .withTests(List.of(TestCase.of("only", "123456708 123456780\n123450786 123456780\n")));
    private static final String RIGHT = "System.out.println(args[0].equals(\"123456708\") ? \"Right\" : \"Down\");";

    @AfterAll
    static void close() {
        JUDGE.close();
    }

    @Test
    void eachBoardHasACallAndTheAnswersAreAsTheProblemWritesThem() {
        TestResult test =
                judged("if (kept != null) throw new Error(); kept = 1;" + RIGHT, TWO_BOARDS.withRun(BY_ARGUMENT));

        assertThat(test.verdict()).isEqualTo(Verdict.AC);
        assertThat(test.answers()).isEqualTo("1 r\n1 d\n");
        assertThat(test.stdout()).startsWith("Down");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "System.out.println(\"Right\"); | WA | 2 | off the board",
                "new Scanner(System.in).next(); | WA | 1 | waited for more input, at Main.java:1",
                "System.out.println(\"Right\"); kept.hashCode(); | RE | 1 | NullPointerException",
                "System.exit(3); | WA | 1 | exited with status 3",
                "System.out.println(\"No solution\"); System.exit(1); | WA | 1 | there is one of 1 move"
            })
    void aFailureNamesItsBoard(String statements, Verdict verdict, int board, String cause) {
        TestResult test = judged(statements, TWO_BOARDS.withRun(BY_ARGUMENT));

        assertThat(test.verdict()).isEqualTo(verdict);
        assertThat(test.mistake()).extracting(Mistake::board).isEqualTo(board);
        assertThat(test.message()).contains(cause);
    }

    @Test
    @Tag("slow")
    void theStepLimitHoldsForAllCallsTogether() {
        String busy = "for (int i = 0; i < 200_000; i++) kept = null;" + RIGHT;
        Problem problem = TWO_BOARDS.withRun(BY_ARGUMENT);
        Long steps = judged(busy, problem.withLimits(Limits.DEFAULT.withSteps(1_000_000_000)))
                .effort()
                .steps();

        assertThat(steps).isGreaterThan(2 * 200_000 * 6);
        assertThat(judged(busy, problem.withLimits(Limits.DEFAULT.withSteps(requireNonNull(steps) * 3 / 4)))
                        .verdict())
                .isEqualTo(Verdict.TLE);
    }

    @Test
    void anotherExerciseMayGoThroughFilesAndAnOldAnswerFileIsNone() {
        Problem problem = Problem.of(
                        "twice",
                        "",
                        new Question.Tokens(List.of()),
                        Limits.DEFAULT,
                        List.of(new TestCase("only", "21\n", "42\n", 1, Map.of())))
                .withRun(RunDescription.PLAIN
                        .withCall(List.of(), List.of(), Map.of("in.txt", "<input>"))
                        .withOutput(new RunDescription.Output(RunDescription.Form.ANY, "out.txt", "", "")));

        assertThat(judged(
                                "try (PrintStream out = new PrintStream(\"out.txt\")) {"
                                        + " out.print(2 * new Scanner(new File(\"in.txt\")).nextInt()); }",
                                problem)
                        .verdict())
                .isEqualTo(Verdict.AC);
        assertThat(judged("new File(\"out.txt\").exists();", problem).verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void descriptionsThatLookAlikeAsTextHaveDigestsOfTheirOwn() {
        assertThat(Stream.of(List.<String>of(), List.of(""), List.of("1, 2"), List.of("1", "2")))
                .map(typed -> TWO_BOARDS
                        .withRun(RunDescription.PLAIN.withCall(List.of(), typed, Map.of()))
                        .digest())
                .doesNotHaveDuplicates();
    }

    @Test
    void aJobAndItsResultTravelAsJson() throws IOException {
        Job job = job(RIGHT, TWO_BOARDS.withRun(new RunMode.Auto(Board.parse("123456780"))));
        Result result = JUDGE.judge(job(RIGHT, TWO_BOARDS.withRun(BY_ARGUMENT)));

        assertThat(JudgeJson.MAPPER
                        .readValue(JudgeJson.MAPPER.writeValueAsBytes(job), Job.class)
                        .problem())
                .isEqualTo(job.problem());
        assertThat(JudgeJson.MAPPER.readValue(JudgeJson.MAPPER.writeValueAsBytes(result), Result.class))
                .isEqualTo(result);
        assertThat(job.digest()).isNotEqualTo(job(RIGHT, TWO_BOARDS).digest());
    }

    private static TestResult judged(String statements, Problem problem) {
        return JUDGE.judge(job(statements, problem)).tests().get(0);
    }

    private static Job job(String statements, Problem problem) {
        Map<String, String> sources = Map.of("Main.java", Fixtures.program(statements));
        return Job.of(
                new Submission("", Submission.Origin.LOOSE, sources, Map.of("out.txt", UTF_8.encode("42")), null),
                problem);
    }
}
