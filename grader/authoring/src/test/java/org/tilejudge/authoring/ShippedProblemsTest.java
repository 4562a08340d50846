package org.tilejudge.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.check.Check;
import org.tilejudge.judge.check.Checker;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.puzzle.ShortestPaths;

/** With {@code -Dtilejudge.regenerate}, first writes the files that it compares. */
class ShippedProblemsTest {
    private static final Path PROBLEMS = Path.of("../../testdata/problems");

    static List<String> ids() {
        return Problems.ids();
    }

    @Test
    void theLibraryIsWhole() {
        assertThat(ids())
                .containsExactly(
                        "acwing179",
                        "acwing845",
                        "aoj-13b",
                        "aoj-13c",
                        "eight",
                        "fifteen",
                        "hdu1043",
                        "leetcode773",
                        "luogu-p1379",
                        "poj1077",
                        "uva10181",
                        "uva652");
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("ids")
    void filesAreWhatTheSeedGives(String id) throws IOException {
        Path folder = PROBLEMS.resolve(id);
        Map<String, String> generated = new Recipe(folder).files();
        for (Map.Entry<String, String> file : generated.entrySet()) {
            if (System.getProperty("tilejudge.regenerate") != null) {
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
            assertThat(folder.resolve(file.getKey())).hasContent(file.getValue());
        }
        assertThat(folder.resolve("tests").toFile().list()).hasSize(generated.size() - 1);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void bothStatementsHaveTheSameExampleAndItIsRight(String id) {
        String[] english = Problems.statement(id, Locale.ENGLISH).split("```");
        String[] chinese = Problems.statement(id, Locale.SIMPLIFIED_CHINESE).split("```");
        Question.Puzzles asked = Problems.named(id).puzzles();
        // Large boards' examples are their own answer files, which spares building the pattern databases.
        String answer = ShortestPaths.hasTable(asked.format().goal()) ? "" : english[3];

        assertThat(chinese[0]).contains("输入");
        assertThat(List.of(chinese[1], chinese[3])).containsExactly(english[1], english[3]);
        assertThat(new Checker(asked, new TestCase("example", english[1], answer, 1, Map.of())).check(english[3]))
                .isInstanceOfSatisfying(
                        Check.Right.class, right -> assertThat(right.score()).isEqualTo(1));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("ids")
    void oneSolverPassesThemAll(String id) {
        Submission solver = Submissions.read(PROBLEMS.resolve("fifteen/submissions/partially_accepted/Patient.java"));
        try (Judge judge = LocalJudge.start()) {
            Result result = judge.judge(Job.of(solver, Problems.named(id)));

            assertThat(result.verdict()).as(result.message()).isEqualTo(id.equals("fifteen") ? Verdict.PC : Verdict.AC);
        }
    }

    @Test
    void noOneAnswerFitsAllBoardsOfATestOfEight() {
        Problem eight = Problems.named("eight");
        for (TestCase test : eight.tests()) {
            IntStream distances = eight.format().readInput(test.input()).stream()
                    .flatMapToInt(puzzle -> ShortestPaths.distance(puzzle).stream());
            assertThat(distances.map(distance -> distance % 2)).as(test.name()).contains(0, 1);
        }
    }
}
