package org.tilejudge.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;

/** What tests and jobs share to save time, and what they must never share. */
class SharedWorkersTest {

    /** Thread ids go on counting for as long as a JVM lives, so they show whether one has run this before. */
    private static final String SAYS_IF_NEW = "System.err.print(new Thread().getId() < 1000 ? \"new\" : \"used\");"
            + " for (int n = 0; n < 1000; n++) new Thread();";

    @AutoClose
    private static final LocalJudge JUDGE = Fixtures.judge();

    @Test
    void onlyOneSubmissionsJobsInOneSeriesShareAWorker() {
        Job job = Fixtures.job(SAYS_IF_NEW, Limits.DEFAULT);
        try (Judge one = JUDGE.series();
                Judge other = JUDGE.series()) {
            assertThat(List.of(one, one, other, JUDGE, JUDGE, one))
                    .extracting(judge -> judge.judge(job).tests().get(0).stderr())
                    .containsExactly("new", "used", "new", "new", "new", "used");
        }
    }

    @Test
    void classesWithPlainStaticsAreLoadedOnce() {
        Result result = JUDGE.judge(job(
                "static final int[] ROWS = {-1, 1}; static int calls; enum Side { UP, DOWN }"
                        + " static final Map<Integer, List<int[]>> KNOWN = Map.of(1, List.of(ROWS));"
                        + " static class Untouched { static final Scanner IN = new Scanner(System.in); }",
                "calls += ROWS[Side.DOWN.ordinal()]; System.err.print(System.identityHashCode(Main.class));",
                3));

        assertThat(result.tests().stream().map(TestResult::stderr).distinct()).hasSize(1);
        assertThat(result.verdict()).isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            static int n;                                                   | n++
            static long n = 0L;                                             | n++
            static final int[] N = {0};                                     | N[0]++
            static int[][] n = {{0}, {0}};                                  | n[1][0]++
            static final int[] N = new int[5000];                           | N[4999]++
            static Object o;                                                | o == null ? (o = "").hashCode() : 1
            static final Object[] O = {null};                               | O[0] == null ? (O[0] = "").hashCode() : 1
            static final List<Integer> L = new ArrayList<>();               | L.add(1) ? L.size() - 1 : 1
            static final List<int[]> L = List.of(new int[1], new int[1]);   | L.get(1)[0]++
            static final Map<String, int[]> M = Map.of("a", new int[1]);    | M.get("a")[0]++
            static class Late { static int n = new Random().nextInt(1); }   | Late.n++
            static final Object[] O = {"a"};   | O[0] instanceof String ? (O[0] = List.of("a")).hashCode() * 0 : 1
            enum E { A; int n; }                                            | E.A.n++
            enum E { A; final int[] n = {0}; }                              | E.A.n[0]++
            enum E { A { int n; int next() { return n++; } }; abstract int next(); } | E.A.next()
            interface I { int[] N = {0}; }                                  | I.N[0]++
            static class Late { static int n; }                             | Late.n++
            static class A { static int n; } static class B { static { A.n = 7; } static int m; } | A.n + B.m
            static int n; static class B { static int m = n; }              | (n = 5) - B.m + n++ - 5
            static int n; static { System.setProperty("set", "0"); }        | Integer.getInteger("set", 1)
            static Scanner in = new Scanner(System.in);                     | in.nextLine().length() - 17
            """)
    void everyTestFindsTheStaticsAsNew(String members, String zeroAtFirst) {
        Result result = JUDGE.judge(job(members, "System.err.print(" + zeroAtFirst + ");", 3));

        assertThat(result.tests())
                .as(result.message())
                .extracting(TestResult::stderr)
                .containsExactly("0", "0", "0");
    }

    @Test
    void testsAtOnceAreReportedInOrderWithTheirOwnVerdicts() {
        Job job = job("", "Thread.sleep(250); if (!new Scanner(System.in).nextLine().endsWith(\"8\")) return;", 1);
        List<TestCase> tests = IntStream.range(0, 8)
                .mapToObj(n -> TestCase.of("t" + n, n % 3 == 1 ? "1 2 3 4 5 x 7 8 6\n" : Fixtures.ONE_MOVE))
                .toList();
        List<TestResult> told = new ArrayList<>();

        Result result = JUDGE.withTestsAtOnce(3)
                .judge(Job.of(job.submission(), job.problem().withTests(tests)), told::add);

        assertThat(result.tests())
                .isEqualTo(told)
                .extracting(test -> test.name() + " " + test.verdict())
                .containsExactly("t0 AC", "t1 WA", "t2 AC", "t3 AC", "t4 WA", "t5 AC", "t6 AC", "t7 WA");
    }

    @ParameterizedTest
    @CsvSource({"VERDICT, 3", "PROBE, 3", "PASS_OR_FAIL, 1"})
    void onlyPassOrFailStopsAtAWrongAnswer(Job.Purpose purpose, int tests) {
        assertThat(JUDGE.judge(job("", "System.out.print(7);", 3).withPurpose(purpose))
                        .tests())
                .hasSize(tests);
    }

    private static Job job(String members, String statements, int tests) {
        String source = Fixtures.program(statements).replace("static Object kept;", members);
        return Job.of(
                Submission.ofSource("Main.java", source),
                Problems.named("acwing845")
                        .withTests(IntStream.range(0, tests)
                                .mapToObj(n -> TestCase.of("t" + n, Fixtures.ONE_MOVE))
                                .toList()));
    }
}
