package org.tilejudge.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.judge.submission.Submissions;

/** {@code -Dtilejudge.soak} repeats the five solvers ten times, idle and on a busy machine. */
@Tag("slow")
class StepsTest {

    private static final Limits AMPLE = Limits.DEFAULT.withTime(Duration.ofSeconds(30));
    private static final Limits COUNTED = AMPLE.withSteps(1L << 50);
    private static final Problem EIGHT = Problems.named("eight");

    @AutoClose
    private static final Judge JUDGE = Fixtures.judge();

    private static Submission sample(String name) {
        return Submissions.read(Path.of("../../testdata/verdicts", name));
    }

    private static Problem eight(Limits limits, int... tests) {
        return EIGHT.withLimits(limits)
                .withTests(Arrays.stream(tests)
                        .mapToObj(number -> EIGHT.tests().get(number - 1))
                        .toList());
    }

    private static List<Long> steps(Job job) {
        Result result = JUDGE.judge(job);
        assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
        return result.tests().stream().map(test -> test.effort().steps()).toList();
    }

    /** Counts each snippet in one worker: a test picks its snippet by the empty lines after its board. */
    private static List<Long> steps(String... snippets) {
        String cases = IntStream.range(0, snippets.length)
                .mapToObj(n -> "case " + n + " -> { " + snippets[n] + " }")
                .collect(joining());
        Job job = Fixtures.job(
                "switch (System.in.available() - " + Fixtures.ONE_MOVE.length() + ") { " + cases
                        + " default -> throw new Error(); }",
                COUNTED);
        List<TestCase> tests = IntStream.range(0, snippets.length)
                .mapToObj(n -> TestCase.of("t" + n, Fixtures.ONE_MOVE + "\n".repeat(n)))
                .toList();
        return steps(Job.of(job.submission(), job.problem().withTests(tests)));
    }

    static Stream<String> fiveSolvers() {
        return Stream.of(
                "style-bfs-on-strings", "ac-hash-map-bfs", "style-bfs-on-arrays", "style-a-star", "style-ida-star");
    }

    @ParameterizedTest
    @MethodSource("fiveSolvers")
    void aCountIsTheSameFirstOrLastAndBeforeOrAfterTheJit(String name) {
        List<Long> steps = steps(Job.of(sample(name), eight(COUNTED, 1, 8, 11, 11, 8, 1)));
        assertThat(List.of(steps.get(5), steps.get(4), steps.get(3)))
                .isEqualTo(steps.subList(0, 3))
                .isSorted();
    }

    @ParameterizedTest
    @MethodSource("fiveSolvers")
    void tenRunsAgreeIdleAndBusy(String name) {
        assumeTrue(LimitsTest.SOAK);
        Job job = Job.of(sample(name), eight(COUNTED, 1, 6, 10, 13));
        List<Long> first = steps(job);
        assertThat(Stream.generate(() -> steps(job)).limit(9)).containsOnly(first);
        Load load = new Load();
        try (load) {
            assertThat(Stream.generate(() -> steps(job)).limit(10)).containsOnly(first);
        }
    }

    @Test
    void instructionsAreCountedOneByOneAndArraysByLength() {
        List<Long> steps = steps(
                "for (int i = 0; i < 100; i++) {}",
                "for (int i = 0; i < 101; i++) {}",
                "kept = new int[100].clone();",
                "kept = new int[110].clone();",
                "kept = new int[10][10];",
                "kept = new int[10][11];",
                "int[] a = new int[100]; System.arraycopy(a, 0, a, 1, 10);",
                "int[] a = new int[100]; System.arraycopy(a, 0, a, 1, 99);");
        // iload, bipush, if_icmpge, iinc, goto
        assertThat(steps.get(1) - steps.get(0)).isEqualTo(5);
        assertThat(steps.get(3) - steps.get(2)).isEqualTo(20);
        assertThat(steps.get(5) - steps.get(4)).isEqualTo(10);
        assertThat(steps.get(7) - steps.get(6)).isEqualTo(89);
    }

    @Test
    void linkingStaysFreeWhenItRunsAStaticInitialiserOnTheWay() {
        List<Long> steps = steps(
                "enum Side { LEFT } kept = Side.LEFT; kept = EnumSet.allOf(Side.class);",
                "enum Side { LEFT } kept = EnumSet.allOf(Side.class); kept = Side.LEFT;");
        assertThat(steps.get(1)).isEqualTo(steps.get(0));
    }

    @Test
    void filesCostTheSameStepsInEveryTestAndWorker() {
        String files = """
                try (PrintWriter out = new PrintWriter("out.txt")) { out.println(1); }
                kept = new Scanner(new File("out.txt")).nextInt();
                kept = java.nio.file.Files.readAllLines(java.nio.file.Path.of("out.txt").toAbsolutePath());
                kept = File.createTempFile("tiles", null).delete();
                """;
        List<Long> steps = steps(files, files, files);
        assertThat(steps).containsOnly(steps.get(0)).isEqualTo(steps(files, files, files));
    }

    @Test
    void workInTheJdkAndOnOtherThreadsCounts() {
        String numbers = "int[] a = new Random(1).ints(200_000).toArray();";
        List<Long> steps = steps(
                numbers,
                numbers + "Arrays.sort(a);",
                numbers + "Thread t = new Thread(() -> Arrays.sort(a)); t.start(); t.join();");
        assertThat(steps.get(1) - steps.get(0)).isBetween(20_000_000L, 200_000_000L);
        assertThat(steps.get(2)).isCloseTo(steps.get(1), within(5000L));
    }

    @Test
    void intrinsicsCostTheSameOnceTheJitHasReplacedThem() {
        String loop = """
                char[] a = new char[300]; String text = "a".repeat(300);
                java.util.function.IntBinaryOperator max = Math::max;
                for (int i = 0; i < 20_000; i++) {
                    kept = max.applyAsInt(i, Integer.bitCount(i)) + Math.sqrt(i);
                    kept = text.indexOf("b") + text.compareTo(new String(a));
                    kept = Arrays.equals(a, a.clone()) + "" + i;
                    kept = Arrays.copyOf(new Object[] {i}, 3).length + Arrays.hashCode(a);
                }""";
        assertThat(new HashSet<>(steps(loop, loop, loop))).hasSize(1);
    }

    @Test
    void identityHashesSeedsAndSaltsDontDrift() {
        String chancy = """
                long sum = new Random().nextInt() + new SplittableRandom().nextInt() + (long) (1e9 * Math.random())
                        + java.util.concurrent.ThreadLocalRandom.current().nextInt() + new Object().hashCode()
                        + System.identityHashCode(args) + Thread.State.NEW.hashCode() + Main.class.hashCode();
                List<Object> order = new ArrayList<>(Set.of("a", "b", "c", "d", "e", "f", "g"));
                order.addAll(new HashSet<>(List.of(new int[1], new int[2], new StringBuilder(), new Main())));
                Collections.shuffle(order);
                for (int i = Math.floorMod(sum + order.hashCode(), 100_000); i > 0; i--) kept = null;""";
        List<Long> steps = new ArrayList<>(steps(chancy, "", chancy));
        steps.set(1, steps("", chancy, "").get(1));
        assertThat(new HashSet<>(steps)).hasSize(1);
    }

    @Test
    void aStepLimitIsExact() {
        Submission bfs = sample("ac-hash-map-bfs");
        long steps = steps(Job.of(bfs, eight(COUNTED, 7))).get(0);
        assertThat(JUDGE.judge(Job.of(bfs, eight(AMPLE.withSteps(steps), 7))).verdict())
                .isEqualTo(Verdict.AC);
        Result over = JUDGE.judge(Job.of(bfs, eight(AMPLE.withSteps(steps - 1), 7)));
        assertThat(over.verdict()).isEqualTo(Verdict.TLE);
        assertThat(over.message()).contains("step limit");
    }

    @Test
    void anEndlessLoopEndsAtTheSamePointEveryTime() {
        Result result = JUDGE.judge(Job.of(sample("tle-endless-loop"), eight(AMPLE.withSteps(1_000_000), 1, 2)));
        assertThat(result.tests()).extracting(TestResult::verdict).containsOnly(Verdict.TLE);
        assertThat(result.tests().get(0).effort().steps())
                .isBetween(1_000_001L, 1_000_010L)
                .isEqualTo(result.tests().get(1).effort().steps());
    }

    @Test
    void aListOfVisitedBoardsIsShownAndCostsEfficiency() {
        Function<Submission, Result> rated =
                solver -> JUDGE.judge(Job.of(solver, eight(AMPLE, 6, 7)).withEfficiencyAgainst("bfs"));
        Result list = rated.apply(sample("style-bfs-with-a-list"));
        assertThat(list.hotspots().get(0))
                .extracting(Hotspot::what, Hotspot::file, Hotspot::line)
                .containsExactly("visited.contains", "MySolver.java", 16);
        assertThat(list.hotspots().get(0).share()).isGreaterThan(0.9);
        assertThat(list.efficiency())
                .isLessThan(rated.apply(sample("ac-hash-map-bfs")).efficiency() - 0.4);
        assertThat(rated.apply(References.named("bfs")).efficiency()).isEqualTo(1);
    }

    @Test
    void aFailedTestEarnsNoEfficiencyAndASlowOneStillShowsItsLine() {
        Result result =
                JUDGE.judge(Job.of(sample("style-bfs-with-a-list"), eight(AMPLE.withTime(Duration.ofMillis(300)), 18))
                        .withEfficiencyAgainst("bfs"));
        assertThat(result.tests().get(0).effort()).isEqualTo(new Effort(null, null, 0.0));
        assertThat(result.hotspots().get(0).what()).isEqualTo("visited.contains");
    }

    @Test
    void givingUpWhenCountedEarnsNothing() {
        // A counting worker has twice the heap.
        String sly = "if (Runtime.getRuntime().maxMemory() > 400 << 20) return;";
        Result rated = JUDGE.judge(Fixtures.job(sly, AMPLE).withEfficiencyAgainst("bfs"));
        assertThat(rated.verdict()).isEqualTo(Verdict.AC);
        assertThat(rated.efficiency()).isZero();
        assertThat(JUDGE.judge(Fixtures.job(sly, COUNTED)).verdict()).isEqualTo(Verdict.WA);
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "10, 1", "100, 0.66667", "1000, 0.33333", "10000, 0", "99999999, 0"})
    void efficiencyFallsByAThirdForEachTenfold(long steps, double efficiency) {
        assertThat(Effort.efficiency(steps, 10)).isCloseTo(efficiency, within(1e-5));
    }
}
