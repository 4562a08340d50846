package org.tilejudge.hints;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Format;
import org.tilejudge.formats.Layout;
import org.tilejudge.formats.Notation;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.driver.SolutionDriver;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.puzzle.ShortestPaths;

@Tag("slow")
class DiagnoserTest {
    @AutoClose
    private static final Judge JUDGE = LocalJudge.start();

    private final List<Job> asked = new ArrayList<>();
    private final List<TestResult> ran = new ArrayList<>();
    private final Diagnoser diagnoser = new Diagnoser(job -> {
        asked.add(job);
        return JUDGE.judge(job, ran::add);
    });

    private static Job solver(String body, Problem problem) {
        return Job.of(
                Submission.ofSource(
                        "A.java",
                        "import java.util.*; import org.tilejudge.api.*; public class A implements Solver {"
                                + " public Optional<List<Move>> solve(Board start, Board goal) {" + body + "} }"),
                problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tile-moves/ArrayBfs", "parity-with-blank/IdaStar", "overestimate/IdaStar"})
    void aBugIsNamedFromAnswersFromCodeOrFromItsSearch(String name) {
        DiagnosisCase bug = DiagnosisCase.named(name);
        bug.check(diagnoser.probe(bug.job(), List.of()));
    }

    @Test
    void aBugThatMissesAllOurBoardsIsFoundOnThoseOfAFailedTest() {
        Job other = DiagnosisCase.named("overestimate/AStar").job();
        String countsTheBlank = String.join("", other.submission().sources().values())
                .replace("Math.abs(i - j)", "Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3)")
                .replace("if (state.charAt(i) == '0') continue;", "");
        Job job = Job.of(
                Submission.ofSource("AStar.java", countsTheBlank),
                Problems.named("eight").withTests(List.of(TestCase.of("rare", "652031874 123456780"))));

        assertThat(diagnoser.after(job, JUDGE.judge(job)).hints())
                .extracting(Hint::cause)
                .containsExactly(Cause.OVERESTIMATE);
    }

    @Test
    void aFailureOnOneNearBoardIsFoundThoughOnlyFarOnesHaveFailed() {
        Board goal = new Shape(3, 3).goal();
        Board rare = new BoardGenerator(goal, 7).at(13);
        String right = DiagnosisCase.named("overestimate/CountsTheBlank")
                .text()
                .replace("have[a] == want[b]", "have[a] == want[b] && have[a] != 0");
        String wrong = right.replace(
                "return Optional.of(path);",
                "return path.size() == 31 || start.equals(Board.parse(\"" + rare
                        + "\")) ? Optional.empty() : Optional.of(path);");

        Diagnosis diagnosis = diagnoser.probe(
                Job.of(Submission.ofSource("CountsTheBlank.java", wrong), Problems.named("eight")), List.of());

        assertThat(diagnosis.smallest()).extracting(Counterexample::puzzle).isEqualTo(new Puzzle(rare, goal));
    }

    @Test
    void theSmallestFailingBoardComesWithARightAnswer() {
        Diagnosis diagnosis =
                diagnoser.probe(solver("return Optional.of(List.of());", Problems.named("acwing845")), List.of());

        assertThat(diagnosis.hints()).isEmpty();
        assertThat(diagnosis.smallest())
                .extracting(Counterexample::distance, Counterexample::expected, Counterexample::verdict)
                .containsExactly(1, "1", Verdict.WA);
    }

    @Test
    void afterAPassOnlyCodeThatMayEstimateIsSurveyedAndAfterACompileErrorNothingRuns() {
        Problem problem = Problems.named("eight").withTests(List.of(TestCase.of("solved", "123456780 123456780")));
        String empty = "return Optional.of(List.of());";
        for (String body : List.of(empty, "int estimate = Math.abs(0);" + empty, "Math.abs(oops)")) {
            Job job = solver(body, problem);
            assertThat(diagnoser.after(job, JUDGE.judge(job))).isEqualTo(Diagnosis.NONE);
        }
        assertThat(asked).extracting(Job::purpose).containsExactly(Job.Purpose.SURVEY);
    }

    @Test
    void anEndlessLoopIsRunOnceAndWatchedOnce() {
        Problem problem = Problems.named("eight");
        Job job = solver("while (true) {}", problem.withLimits(problem.limits().withTime(Duration.ofMillis(200))));

        assertThat(diagnoser.probe(job, List.of()).hints()).isEmpty();
        assertThat(asked).extracting(Job::purpose).containsExactly(Job.Purpose.PROBE, Job.Purpose.OBSERVATION);
        assertThat(ran).extracting(TestResult::verdict).containsExactly(Verdict.TLE, Verdict.TLE);
    }

    @Test
    void theProbesOfOneJobShareOneTimeLimit() {
        Job job = DiagnosisCase.named("path-reversed/StringBfs").job();
        diagnoser.probe(job, List.of());

        assertThat(asked)
                .filteredOn(each -> each.purpose() == Job.Purpose.PROBE)
                .hasSizeGreaterThan(1)
                .extracting(Job::problem)
                .allSatisfy(problem -> assertThat(problem.limits()
                                .time()
                                .multipliedBy(problem.tests().size()))
                        .isLessThanOrEqualTo(job.problem().limits().time()));
    }

    @Test
    void probesKeepWhatAProblemPromises() {
        Problem all = Problems.named("luogu-p1379");
        Problem problem = all.withTests(all.tests().subList(0, 5));
        List<Probe> probes = new ProbeStages(problem, ProblemScope.of(problem))
                .inOrder(() -> true).stream()
                        .flatMap(stage -> stage.get().stream())
                        .toList();

        assertThat(probes).hasSizeGreaterThan(20).allSatisfy(probe -> {
            assertThat(probe.before()).isNull();
            assertThat(probe.puzzle().goal()).isEqualTo(problem.format().goal());
            assertThat(ShortestPaths.distance(probe.puzzle())).hasValue(probe.distance());
            assertThat(probe.distance()).isLessThanOrEqualTo(14);
        });
    }

    @Test
    void largerBoardsGetNearProbesThatNeedNoTable() {
        Board goal = new Shape(4, 4).goal();
        Problem problem = Problem.of(
                "large",
                "",
                new Question.Puzzles(
                        new Format(Layout.GRID, Notation.LENGTH, "-1", goal),
                        Problem.Boards.ONE,
                        Problem.Wants.SHORTEST,
                        null),
                Limits.DEFAULT,
                List.of(new TestCase("far", "1 2 3 4\n6 7 8 0\n5 10 11 12\n9 13 14 15\n", "8\n", 1, Map.of())));
        Job job = Job.of(DiagnosisCase.named("tile-moves/MapBfs").job().submission(), problem);

        assertThat(diagnoser.probe(job, List.of()).hints())
                .extracting(Hint::cause)
                .containsExactly(Cause.TILE_MOVES);
    }

    @Test
    void codeThatTheRunCannotReachIsNoEvidence() {
        Submission two = new Submission(
                "two",
                Submission.Origin.LOOSE,
                Map.of(
                        "A.java", "class A { void solve() { B.used(); } void unused() { new TreeSet<>(); } }",
                        "B.java", "class B { static void used() { new BitSet(); } }",
                        "C.java", "class C { void solve() { new Stack<>(); } }"),
                Map.of(),
                null);
        ReachableCode code = ReachableCode.of(two.sources(), "A");

        assertThat(Stream.of("TreeSet", "BitSet", "Stack").filter(code::mentions))
                .containsExactly("BitSet");
    }

    @Test
    void aValidPathOverTheLimitOnMovesIsNoLostPath() {
        Question.Puzzles asked = Problems.named("eight").puzzles();
        Puzzle near = new Puzzle(Board.parse("123456708"), asked.format().goal());
        Question.Puzzles limited = new Question.Puzzles(asked.format(), asked.boards(), Problem.Wants.ANY, 2);
        Problem problem = Problems.named("eight")
                .withQuestion(limited)
                .withTests(List.of(Probe.of(near).asTest(asked.format())));
        TestResult test = JUDGE.judge(solver("return Optional.of(List.of(Move.UP, Move.DOWN, Move.RIGHT));", problem))
                .tests()
                .get(0);

        assertThat(ProbeResult.of(Probe.of(near), test, new Standard(limited, null)))
                .extracting(ProbeResult::failed, ProbeResult::excess)
                .containsExactly(true, 2);
    }

    @Test
    void aCopyOfTheApiIsNotReadAsTheStudentsCode() {
        Map<String, String> sources = Map.of(
                "Main.java", "class Main {}", "api/Board.java", "package org.tilejudge.api; public class Board {}");
        Submission withCopy = new Submission("", Submission.Origin.LOOSE, sources, Map.of(), null);

        assertThat(SolutionDriver.sourcesOfRun(Job.of(withCopy, Problems.named("eight")), "Main"))
                .containsOnlyKeys("Main.java");
    }

    @Test
    void codeThatIsNestedTooDeeplyIsNotRead() {
        Submission deep = Submission.ofSource(
                "A.java", "class A { int a = " + "(".repeat(100_000) + "b" + ")".repeat(100_000) + "; }");

        assertThat(ReachableCode.of(deep.sources(), "A").mentions("b")).isFalse();
    }
}
