package org.tilejudge.course.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.targeted.TargetedTests;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.puzzle.SlipBoards;
import org.tilejudge.support.Digests;

class DrawTest {
    private static final String RELEASED = "seed: s";
    private static final String TARGETED = "seed: s\ndraw: targeted";

    @TempDir
    Path folder;

    /** The hashes are those of release 0.1.0's tests. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            title: Usual                                     | 615a34a98e5a5f4e
            distances: 10-18, hidden-tests: 20               | 1335e5584db3eaac
            goal: 123804765, match: paper, hidden-tests: 4   | 30e0a59cfa691ef2
            size: 2x4, score: efficiency                     | 68164449b83bbdce
            problem: luogu-p1379                             | a8bab9d3a68f25d9
            problem: acwing179, public-tests: 5              | df27a476390c757f
            problem: eight, public-tests: own                | 04f7f7892fd41457
            problem: acwing179, public-tests: own            | 05cc5b39b4ae76be
            problem: acwing845, public-tests: own            | da7516720dd33d2c
            problem: aoj-13b, public-tests: own              | 6d666407aabf801b
            problem: luogu-p1379, public-tests: own          | 55fd53f8c7e4c583
            problem: leetcode773, public-tests: own          | 1f33dbc32d566808
            """)
    void aFileThatDoesNotAskKeepsTheTestsOfTheFirstRelease(String keys, String hash) throws IOException {
        Exercise.Judged part = part(RELEASED, keys);
        String tests = Stream.of(part.examples(), part.scored())
                .filter(Objects::nonNull)
                .flatMap(problem -> problem.tests().stream())
                .map(test -> test.name() + "\n" + test.input() + test.answer() + test.weight())
                .collect(joining("\n"));

        assertThat(HexFormat.of().formatHex(Digests.sha256(tests.getBytes(UTF_8)), 0, 8))
                .isEqualTo(hash);
    }

    /** Marks hang on them. */
    @Test
    void aSeedGivesTheSameTargetedTestsInEveryRelease() throws IOException {
        assertThat(targeted(part(TARGETED, "hidden-tests: 4").scored()))
                .extracting(test -> test.name() + "\n" + test.input())
                .containsExactly(
                        "hidden-02-targeted\n475860213 847026135\n813256407 123456780\n713248650 123456780\n",
                        "hidden-03-targeted\n615348207 123456780\n263180475 123456780\n064253178 123456780\n");
        assertThat(targeted(part(TARGETED, "problem: luogu-p1379, hidden-tests: 4, distances: 1-12")
                        .scored()))
                .extracting(test -> test.name() + "\n" + test.input())
                .containsExactly("hidden-02-targeted\n146803752\n", "hidden-03-targeted\n173802654\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            title: Usual                         | 0  | 31 | 8 | 2
            hidden-tests: 5                      | 0  | 31 | 6 | 2
            distances: 15-31, score: efficiency  | 15 | 31 | 6 | 2
            distances: 1-12, goal: 012345678     | 1  | 12 | 4 | 1
            goal: spiral, unreachable: none      | 0  | 30 | 8 | 4
            size: 4x2                            | 0  | 36 | 8 | 2
            problem: luogu-p1379                 | 0  | 30 | 5 | 1
            problem: acwing179, distances: 10-20 | 10 | 20 | 4 | 1
            """)
    void targetedBoardsKeepToThePartAndLeaveItsFarthestTestAlone(
            String keys, int nearest, int farthest, int leastHidden, int leastPublic) throws IOException {
        Exercise.Judged random = part(RELEASED, keys);
        Exercise.Judged mixed = part(TARGETED, keys);
        List<TestCase> tests = random.scored().tests();

        assertThat(slips(mixed.scored()))
                .hasSizeGreaterThanOrEqualTo(leastHidden)
                .doesNotHaveDuplicates();
        assertThat(slips(mixed.examples())).hasSizeGreaterThanOrEqualTo(leastPublic);
        assertThat(mixed.examples().tests()).hasSameSizeAs(random.examples().tests());
        assertThat(mixed.scored().tests()).hasSameSizeAs(tests).endsWith(tests.get(tests.size() - 1));
        assertThat(slips(mixed.scored())).allSatisfy(puzzle -> {
            assertThat(ShortestPaths.distance(puzzle).orElseThrow()).isBetween(nearest, farthest);
            assertThat(puzzle.goal()).isEqualTo(random.scored().format().goal());
        });
    }

    @Test
    void theSeedDecidesTheHiddenTargetedBoardsAlone() throws IOException {
        Exercise.Judged one = part(TARGETED, "title: Usual");
        Exercise.Judged other = part("seed: other\ndraw: targeted", "title: Usual");

        assertThat(one.examples()).isEqualTo(other.examples());
        assertThat(slips(one.scored()))
                .isNotEqualTo(slips(other.scored()))
                .doesNotContainAnyElementsOf(slips(one.examples()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "score: correctness",
                "goal: spiral, match: paper, hidden-tests: 3",
                "distances: 0-6",
                "distances: 25-31",
                "size: 5x5, distances: 3-12",
                "size: 2x2"
            })
    void nothingChangesWhereNoSlipWouldCostOrShow(String keys) throws IOException {
        assertThat(part(TARGETED, keys)).isEqualTo(part(RELEASED, keys));
    }

    @Test
    void aShippedProblemsOwnTestsAreAllTaken() throws IOException {
        Problem own = part(TARGETED, "problem: eight, public-tests: own").scored();

        assertThat(own.tests()).isEqualTo(Problems.named("eight").tests());
        assertThat(targeted(own)).hasSize(5);
    }

    @Test
    void theAssignmentsThatShipAskForIt() {
        assertThat(ShippedAssignments.names())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(new String(
                                ShippedAssignments.files(name, "s", List.of()).get(AssignmentFile.USUAL_NAME), UTF_8))
                        .contains("\ndraw: targeted"));
    }

    @Test
    void anotherDrawIsRefusedWithItsLine() {
        assertThatThrownBy(() -> part("seed: s\ndraw: targetted", "score: manual"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a.yaml:4: draw: there is no choice 'targetted'; did you mean 'targeted'?");
    }

    private Exercise.Judged part(String top, String keys) throws IOException {
        String text = "schema: 1\ntitle: T\n" + top + "\nparts:\n  p: {points: 1, " + keys + "}\n";
        return AssignmentFile.read(Files.writeString(folder.resolve("a.yaml"), text))
                .part("p")
                .judged()
                .orElseThrow();
    }

    private static List<TestCase> targeted(Problem problem) {
        return problem.tests().stream().filter(TargetedTests::isOne).toList();
    }

    private static List<Puzzle> slips(Problem problem) {
        return targeted(problem).stream()
                .flatMap(test -> problem.format().readInput(test.input()).stream())
                .filter(puzzle -> SlipBoards.to(puzzle.goal()).has(puzzle.start()))
                .toList();
    }
}
