package org.tilejudge.course.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.PartWriter;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.search.Algorithm;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.support.Texts;
import org.tilejudge.support.Times;

class AssignmentFileTest {
    @TempDir
    Path folder;

    private Assignment read(String text) throws IOException {
        return AssignmentFile.read(Files.writeString(folder.resolve("a.yaml"), "schema: 1\ntitle: T\n" + text));
    }

    private Exercise.Judged solving(String seed, String keys) throws IOException {
        return (Exercise.Judged) read("seed: " + seed + "\nparts:\n  p: {points: 1, " + keys + "}\n")
                .part("p")
                .exercise();
    }

    private static List<Puzzle> puzzles(Problem problem) {
        return problem.tests().stream()
                .flatMap(test -> problem.format().readInput(test.input()).stream())
                .toList();
    }

    private static int distance(Puzzle puzzle) {
        return Distances.to(puzzle.goal()).from(puzzle.start()).orElse(-1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pionts: 3                                | there is no key 'pionts'; did you mean 'points'?
            distances: 5-40                          | distances: expected a range within 0-31
            size: 5x6                                | size: boards may have up to 25 cells
            score: speed                             | score: there is no choice 'speed'
            score: manual, class: A                  | class: this key has no meaning for a manual part
            size: 2x4, match: paper                  | match: paper
            size: 2x4, goal: 123804765               | goal: this is 3x3, but the size is 2x4
            match: papr                              | match: there is no reference 'papr'; did you mean 'paper'?
            problem: acwing845, match: paper         | match: this problem takes only shortest paths
            against: bfs                             | against: this key has no meaning
            limits: {memory-mib: 1}                  | memory-mib: the memory limit must be from 16
            hidden-tests: 0                          | hidden-tests: expected a number from 1 to 200
            algorithm: astra                         | algorithm: there is no choice 'astra'; did you mean 'astar'?
            algorithm: unknown                       | algorithm: there is no choice 'unknown'
            score: heuristic, algorithm: bfs         | algorithm: this key has no meaning
            class: my solver                         | class: "my solver" is not the name of a class
            """)
    void aFaultNamesItsLine(String keys, String message) {
        assertThatThrownBy(() -> solving("s", keys))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a.yaml:5: " + message);
    }

    @ParameterizedTest
    @CsvSource({"bfs, BFS", "A*, ASTAR", "IDA*, IDASTAR", "Bidirectional, BIDIRECTIONAL"})
    void aPartAsksForAnAlgorithmAsPeopleSpellItAndSoDoesItsPublicView(String word, Algorithm algorithm)
            throws IOException {
        Part part = read("seed: s\nparts:\n  p: {points: 1, algorithm: " + word + "}\n")
                .part("p");

        assertThat(part.algorithm()).isEqualTo(algorithm);
        assertThat(PartWriter.withOwnTests(part.publicView(), "tests"))
                .containsEntry("algorithm", Texts.word(algorithm));
    }

    @Test
    void hiddenTestsNeedASeed() {
        assertThatThrownBy(() -> read("parts:\n  p: {points: 1}\n")).hasMessageContaining("the key 'seed' is missing");
    }

    @Test
    void theSeedDecidesTheHiddenTestsAlone() throws IOException {
        Exercise.Judged one = solving("one", "distances: 10-20");
        Exercise.Judged other = solving("other", "distances: 10-20");
        assertThat(other.examples()).isEqualTo(one.examples());
        assertThat(puzzles(one.scored()))
                .doesNotContainAnyElementsOf(puzzles(other.scored()))
                .doesNotContainAnyElementsOf(puzzles(one.examples()));
    }

    @Test
    void aSeedGivesTheSameTestsInEveryRelease() throws IOException {
        assertThat(solving("one", "hidden-tests: 3, distances: 10-20").scored().tests())
                .extracting(TestCase::input)
                .containsExactly(
                        "123874065 123456780\n542136708 123456780\n046317258 123456780\n",
                        "307561824 074583216\n038714526 074583216\n",
                        "573108462 123456780\n185042763 123456780\n");
    }

    @ParameterizedTest
    @CsvSource({"3x3, 0, 31", "2x4, 9, 30", "2x3, 1, 2"})
    void testsSpanTheRangeAndNoOneAnswerFitsAny(String size, int nearest, int farthest) throws IOException {
        Problem problem = solving("s", "size: " + size + ", distances: " + nearest + "-" + farthest)
                .scored();
        List<Integer> distances =
                puzzles(problem).stream().map(AssignmentFileTest::distance).toList();
        assertThat(distances)
                .contains(-1, nearest)
                .allMatch(each -> each == -1 || (each >= nearest && each <= farthest));
        assertThat(Collections.max(distances)).isGreaterThanOrEqualTo(farthest - 1);
        assertThat(problem.tests())
                .allSatisfy(test -> assertThat(problem.format().readInput(test.input()).stream()
                                .map(AssignmentFileTest::distance)
                                .filter(each -> each >= 0)
                                .map(each -> each % 2))
                        .contains(0, 1));
    }

    @Test
    void aProblemKeepsItsFormatAndItsPromises() throws IOException {
        Problem problem = solving("s", "problem: luogu-p1379").scored();
        assertThat(problem.tests()).allMatch(test -> test.input().matches("\\d{9}\n"));
        assertThat(puzzles(problem)).allMatch(puzzle -> distance(puzzle) >= 0);
    }

    @ParameterizedTest
    @CsvSource({"2027-01-15 23:59:59, 0", "2027/1/16 0:00, 1", "2027-01-16, 1", "2027-01-17-00-00-00, 2"})
    void eachDayThatIsBegunIsLate(String time, int days) {
        assertThat(new Deadline(Times.parse("2027-01-15"), 10).daysLate(Times.parse(time)))
                .isEqualTo(days);
    }

    @Test
    void anAliasStandsForItsAnchorAndMergedKeysGiveWay() throws IOException {
        Assignment assignment = read("""
                seed: s
                parts:
                  a: &usual {points: 1, class: &prog Search, size: 2x3}
                  b: {points: 2, class: *prog, size: 2x3}
                  c: {<<: *usual, points: 3}
                  d: *usual
                """);

        assertThat(assignment.parts())
                .map(part -> part.judged().orElseThrow().className() + " " + part.points())
                .containsExactly("Search 1", "Search 2", "Search 3", "Search 1");
        assertThatThrownBy(() -> read("parts:\n  a: {class: *prog}"))
                .hasMessageContaining("a.yaml:4: found undefined alias prog");
        assertThatThrownBy(() -> read("parts: &all\n  a: *all")).hasMessageContaining("aliases repeat without end");
    }
}
