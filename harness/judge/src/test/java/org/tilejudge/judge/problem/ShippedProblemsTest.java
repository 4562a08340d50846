package org.tilejudge.judge.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.internal.check.Check;
import org.tilejudge.judge.internal.check.Checker;
import org.tilejudge.puzzle.Distances;

/** With {@code -Dtilejudge.regenerate}, first writes the files that it compares. */
class ShippedProblemsTest {

    private static final Path PROBLEMS = Path.of("../../testdata/problems");

    static List<String> ids() {
        return Problems.ids();
    }

    @Test
    void fourProblemsShip() {
        assertThat(ids()).containsExactly("acwing845", "eight", "luogu-p1379", "poj1077");
    }

    @ParameterizedTest
    @MethodSource("ids")
    void filesAreWhatTheSeedGives(String id) throws Exception {
        Path folder = PROBLEMS.resolve(id);
        Map<String, String> generated = new ProblemGenerator(folder).files();
        for (Map.Entry<String, String> file : generated.entrySet()) {
            if (System.getProperty("tilejudge.regenerate") != null) {
                Files.createDirectories(folder.resolve("tests"));
                Files.writeString(folder.resolve(file.getKey()), file.getValue());
            }
            assertThat(folder.resolve(file.getKey())).hasContent(file.getValue());
        }
        assertThat(folder.resolve("tests").toFile().list()).hasSize(generated.size() - 1);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void answerFilesScoreInFull(String id) throws IOException {
        Problem problem = Problems.named(id);
        assertThat(Problems.read(PROBLEMS.resolve(id))).isEqualTo(problem);
        for (TestCase test : problem.tests()) {
            Check check = new Checker(problem, test)
                    .check(Files.readString(PROBLEMS.resolve(id + "/tests/" + test.name() + ".ans")));
            int moves = test.referenceMoves().get("bfs");
            assertThat(check).isEqualTo(new Check.Right(1, new TestResult.Lengths(moves, moves)));
            assertThat(test.referenceMoves()).containsEntry("iddfs+", moves);
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theStatementsExampleIsRight(String id) throws IOException {
        String[] blocks =
                Files.readString(PROBLEMS.resolve(id + "/statement.md")).split("```");
        Check check = new Checker(Problems.named(id), TestCase.of("example", blocks[1])).check(blocks[3]);
        assertThat(check)
                .isInstanceOfSatisfying(
                        Check.Right.class, right -> assertThat(right.score()).isEqualTo(1));
    }

    @Test
    void noOneAnswerFitsAllBoardsOfATestOfEight() {
        Problem eight = Problems.named("eight");
        for (TestCase test : eight.tests()) {
            IntStream distances = eight.format().readInput(test.input()).stream()
                    .flatMapToInt(puzzle -> Distances.to(puzzle.goal()).from(puzzle.start()).stream());
            assertThat(distances.map(distance -> distance % 2)).as(test.name()).contains(0, 1);
        }
    }
}
