package org.tilejudge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.contest.ExportedClass;
import org.tilejudge.contest.Testbed;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.view.page.Browser;

/** What a problem's page promises, against what the real judge then does. */
@Tag("slow")
class RulesBrowserTest {

    private static final String MISSES_A_SOLVED_START = """
            import java.util.*;
            import org.tilejudge.api.*;
            public class Bfs implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) {
                    Map<Board, Move> cameBy = new HashMap<>(Map.of(start, Move.UP));
                    for (Deque<Board> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); open.remove()) {
                        for (Move move : open.peek().moves()) {
                            Board next = open.peek().move(move);
                            if (cameBy.putIfAbsent(next, move) != null) continue;
                            open.add(next);
                            if (!next.equals(goal)) continue;
                            LinkedList<Move> path = new LinkedList<>();
                            for (; !next.equals(start); next = next.move(path.peek().opposite())) {
                                path.push(cameBy.get(next));
                            }
                            return Optional.of(path);
                        }
                    }
                    return Optional.empty();
                }
            }
            """;

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"icpc, 1, ''", "score, 3, 66.66 points"})
    void aMissedExampleCountsInTheContestAndInItsExport(String ranking, int testsRun, String points) throws Exception {
        Path own = Files.createDirectories(folder.resolve("own/tests"));
        Files.write(own.resolveSibling("problem.yaml"), Problems.files("eight").get("problem.yaml"));
        Files.writeString(own.resolve("1.in"), "123456708 123456780\n");
        try (LocalJudge judge = LocalJudge.start();
                Testbed bed = new Testbed(folder, "")) {
            // The nearest example is the solved board, and the folder's own test is the hidden one.
            String keys =
                    "./own, public-tests: 2}\nranking: " + ranking + (points.isEmpty() ? "" : "\npace-setters: []");
            bed.restart(Testbed.FILE.replaceFirst("eight.*", keys), judge);
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            visitor.open("/problems/A");
            assertThat(browser.text("#judging")).contains("the examples too");

            visitor.write(MISSES_A_SOLVED_START);

            assertThat(visitor.submit()).isEqualTo("WA");
            assertThat(browser.count(".chips li")).isEqualTo(testsRun);
            assertThat(browser.text("#outcome")).contains(points);
            visitor.goes();
            Grade exported = ExportedClass.grades(bed, folder, judge).get(0);
            assertThat(exported.marks().get(0).verdict()).isEqualTo(Verdict.WA);
            assertThat(exported.points().value()).isEqualTo(66.67);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "poj1077, score, a longer path earns less, Any path",
        "poj1077, icpc, Any path that ends at the goal is right, shortest",
        "eight, icpc, Only a shortest path is accepted, divided by",
        "eight, score, divided by yours, rejection"
    })
    void thePageSaysHowThisContestJudges(String problem, String ranking, String said, String unsaid) throws Exception {
        try (Testbed bed = new Testbed(folder, "")) {
            bed.restart(Testbed.FILE.replace("eight", problem) + "ranking: " + ranking + "\n", bed.judge);
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);

            visitor.open("/problems/A");

            assertThat(browser.text(".statement")).contains(said).doesNotContain(unsaid);
            assertThat(bed.get("/api/contest", bed.one)
                            .json()
                            .at("/problems/0/statement")
                            .asText())
                    .contains(said)
                    .doesNotContain(unsaid);
            assertThat(bed.get("/problems/A?lang=zh", bed.one).body())
                    .contains("评判方式")
                    .doesNotContain("<h2>得分");
            visitor.goes();
        }
    }

    @Test
    void theStarterKeepsTheTemplatesRulesAndBreakingThemIsNeverSilent() throws Exception {
        try (LocalJudge judge = LocalJudge.start();
                Testbed bed = new Testbed(folder, "")) {
            bed.restart(Testbed.FILE + "structure: required\n", judge);
            Visitor visitor = new Visitor(browser, bed);
            visitor.signIn(bed.one);
            visitor.open("/problems/A");
            assertThat(browser.text("#judging")).contains("package solver", "TV");
            browser.find("#starters button").click();
            String search = Visitor.SOLUTION.substring(Visitor.SOLUTION.indexOf("for (int depth"));
            visitor.write(visitor.code().substring(0, visitor.code().lastIndexOf("return")) + search);
            assertThat(visitor.submit()).isEqualTo("AC");

            bed.restart(Testbed.FILE + "structure: costs 10\nranking: score\npace-setters: []\n", judge);
            visitor.open("/problems/A");
            assertThat(browser.text("#judging")).contains("costs 10 points");
            visitor.write(Visitor.SOLUTION);
            assertThat(visitor.submit()).isEqualTo("AC");
            assertThat(browser.text("main")).contains("90.00 points", "package solver;", "costs 10 points");

            visitor.open("/problems/A");
            visitor.write("class A { %1$s } class B { %1$s }".formatted("public static void main(String[] a) {}"));
            assertThat(visitor.submit()).isEqualTo("CE");
            assertThat(browser.text("#report")).contains("class to run").doesNotContain("--solver");
            visitor.goes();
        }
    }
}
