package org.tilejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.reason.Reasons;

class UnitTestsTest {
    private static final String IMPORTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import java.util.stream.*;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            import org.tilejudge.kit.*;
            """;
    private static final String RIGHT =
            "class Sums { int twice(int n) { return 2 * n; } int half(int n) { return n / 2; } }";
    private static final String TESTS = """
            class SumsTest {
                static final String SECRET = "sesame";
                static int answer() { return 42; }
                @Test void halves() { assert new Sums().half(8) == 4; }
                @ParameterizedTest(name = "{0}") @ValueSource(ints = {1, 2, 3, 4, 5})
                void doubles(int n) { assertEquals(2 * n, new Sums().twice(n)); }
                @TestFactory Stream<DynamicTest> large() {
                    return IntStream.of(21, 50).mapToObj(n ->
                        DynamicTest.dynamicTest("of " + n, () -> assertEquals(2 * n, new Sums().twice(n))));
                }
                @Disabled @Test void unfinished() { fail(); }
            }
            """;
    private static final String ONE_TEST = "class SumsTest { static int answer() { return 42; }"
            + " @Test void doubles() { assertEquals(answer(), new Sums().twice(21)); } }";
    private static final LocalJudge JUDGE = Fixtures.judge();

    @AfterAll
    static void close() {
        JUDGE.close();
    }

    @Test
    void eachTestHasItsOwnVerdictLimitsAndWeight() {
        Result result = judge(TESTS, RIGHT, """
                class Sums {
                    static int calls;
                    int twice(int n) {
                        while (n == 1) {}
                        if (n == 2) System.exit(0);
                        if (n == 3) return new long[1 << 27].length;
                        return n == 50 ? 1 / 0 : 2 * n + calls++ + n / 5 % 4;
                    }
                    int half(int n) { return n / 2; }
                }""");

        assertThat(verdicts(result))
                .containsExactlyInAnyOrder(
                        "halves() AC",
                        "doubles(int): 1 TLE",
                        "doubles(int): 2 RE",
                        "doubles(int): 3 MLE",
                        "doubles(int): 4 AC",
                        "doubles(int): 5 WA",
                        "large(): of 21 AC",
                        "large(): of 50 RE");
        assertThat(result.score()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({"true, int Sums.half(int)", "false, method half(int)"})
    void aMisspeltMethodCostsOnlyTheTestsThatNeedIt(boolean hasSolution, String wanted) {
        Result result = judge(TESTS, hasSolution ? RIGHT : "", RIGHT.replace("half", "halve"));

        assertThat(verdicts(result))
                .hasSize(8)
                .filteredOn(test -> !test.endsWith("AC"))
                .containsExactly("halves() RE");
        assertThat(result.firstFailure().orElseThrow().message()).contains(wanted);
        assertThat(Reasons.lacking(result).english()).isEqualTo("the tests need " + wanted);
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            return (int) Class.forName("SumsTest").getDeclaredMethod("answer").invoke(null);  | SV
            return getClass().getResourceAsStream("/SumsTest.class") == null ? 0 : 42;        | WA
            return getClass().getClassLoader().getResource("answers.txt") == null ? 0 : 42;   | WA
            return Thread.currentThread().getContextClassLoader().getResource("answers.txt") == null ? 0 : 42; | WA
            return new java.io.File("answers.txt").exists() ? 42 : 0;                         | WA
            return java.util.ResourceBundle.getBundle("answers").keySet().size();             | RE
            return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE) \
                .getCallerClass().getAnnotations().length;                                    | SV
            return SumsTest.answer();                                                         | WA
            System.out.println("PASSED"); Runtime.getRuntime().halt(0); return 42;            | RE
            System.setProperty("junit.jupiter.conditions.deactivate", "*"); return 0;         | WA
            throw new org.opentest4j.TestAbortedException();                                  | SV
            org.junit.jupiter.api.Assertions.assertEquals(1, 1); return 42;                   | SV
            Thread.currentThread().join(); return 42;                                         | TLE
            throw new RuntimeException() { public String getMessage() { while (true) {} } };  | TLE
            """)
    void aSubmissionGainsNothingByReachingForTheTests(String body, Verdict verdict) {
        Result result = judge(
                ONE_TEST,
                RIGHT,
                "class Sums { int twice(int n) throws Exception { " + body + " } }",
                "class SumsTest { static int answer() { return 0; } }",
                "package org.opentest4j; public class TestAbortedException extends RuntimeException {}",
                "package org.junit.jupiter.api; public class Assertions {"
                        + " public static void assertEquals(int a, int b) {} }");

        assertThat(verdicts(result)).containsExactly("doubles() " + verdict);
    }

    @Test
    void aClassOfTheSubmissionsCannotStandForJUnits() {
        Result result = judge(
                ONE_TEST.replace("assertEquals", "Assertions.assertEquals"),
                "",
                "class Sums { int twice(int n) { return new Test().zero; } }",
                "class Test { int zero; }",
                "class Assertions { static void assertEquals(int a, int b) {} }");

        assertThat(verdicts(result)).containsExactly("doubles() WA");
    }

    @Test
    void whatASubmissionThrowsIsNotInTheTestsWords() {
        Result result = judge(TESTS, RIGHT, """
                class Sums {
                    int twice(int n) {
                        if (n == 1) return 7;
                        if (n == 2) throw new AssertionError("input " + n);
                        throw new IllegalStateException("input " + n);
                    }
                    int half(int n) { throw new NoSuchMethodError("input " + n); }
                }""");

        assertThat(result.tests().stream()
                        .map(test -> Reasons.inTheTestsWords(test).english())
                        .distinct())
                .containsExactlyInAnyOrder(
                        "expected: <2> but was: <7>", "wrong answer", "IllegalStateException", "runtime error");
        assertThat(Reasons.lacking(result).isEmpty()).isTrue();
    }

    @Test
    void aTestFailsIfItIsAbortedOrItsFactoryMakesItNoMore() {
        Result result =
                judge("""
                class SumsTest {
                    @Test void assumes() { Assumptions.assumeTrue(new Sums().twice(1) == 2); }
                    @TestFactory Stream<DynamicTest> many() {
                        return IntStream.range(0, new Sums().half(6))
                            .mapToObj(n -> DynamicTest.dynamicTest("" + n, () -> {}));
                    }
                }""", RIGHT, "class Sums { int twice(int n) { return 0; } int half(int n) { return 1; } }");

        assertThat(verdicts(result))
                .containsExactlyInAnyOrder("assumes() WA", "many(): 0 AC", "many(): 1 WA", "many(): 2 WA");
    }

    @Test
    void aReplacedClassIsTheInstructorsAndAPackageLineIsNoFault() {
        Question question = new Question.UnitTests(
                Fixtures.sources(
                        IMPORTS + "class QuadTest { @Test void quadruples() { assertEquals(12, Quad.of(3)); } }"),
                Fixtures.byPath(RIGHT, "class Quad { static int of(int n) { return 4 * n; } }"),
                List.of("Sums"),
                Map.of(),
                "");

        Result result = judge(
                question,
                "package lab; class Sums { int twice(int n) { return n } }",
                "package lab; class Quad { static int of(int n) { return new Sums().twice(2 * n); } }");

        assertThat(verdicts(result)).containsExactly("quadruples() AC");
        assertThat(verdicts(judge(ONE_TEST, "", "package lab; " + RIGHT))).containsExactly("doubles() AC");
    }

    @Test
    @Tag("slow")
    void theKitCountsCallsStepsAndBytesAndItsOwnWorkIsFree() {
        Result result = judge("""
                class SumsTest {
                    @Test void calls() { assertEquals(3,
                        Calls.during(() -> IntStream.of(1, 2, 3).forEach(new Sums()::twice)).of("Sums.twice")); }
                    @Test void steps() { Sums sums = new Sums(); long few = Steps.of(() -> sums.twice(100));
                        assertEquals(10, Steps.of(() -> sums.twice(1000)) / (double) few, 1); }
                    @Test void bytes() { assertEquals(24 + 32 + 104, Footprint.of(new Sums())); }
                    @Test @Timeout(value = 200, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void free() {
                        TestClock.paused(() -> { long end = System.nanoTime() + 900_000_000;
                            while (System.nanoTime() < end) {} return 0; });
                    }
                    @Test void board() {
                        Boards.check(java.util.List.<int[][]>of(Boards.goal(2)), tiles -> new Sums().half(0)); }
                }""", "", """
                class Sums {
                    Object kept = new java.util.ArrayList<>(10);
                    int twice(int n) { int sum = 0; for (int i = 0; i < n; i++) sum += 2; return sum; }
                    int half(int n) { while (true) {} }
                }""");

        assertThat(verdicts(result))
                .containsExactlyInAnyOrder("calls() AC", "steps() AC", "bytes() AC", "free() AC", "board() TLE");
        assertThat(result.message()).endsWith("on the board 1 2 / 3 0");
    }

    @Test
    @Tag("slow")
    void whatACountedTestLeavesInTheJdkReachesNoOther() {
        Result result = judge("""
                class SumsTest {
                    @ParameterizedTest(name = "{0}") @ValueSource(ints = {1, 2}) void zones(int own) {
                        Steps.of(() -> {});
                        assertFalse(new Sums().leave(own).contains("<" + (3 - own) + ">"));
                    }
                }""", "", """
                import java.util.*;
                class Sums {
                    String leave(int mark) {
                        TimeZone.setDefault(new SimpleTimeZone(0, TimeZone.getDefault().getID() + "<" + mark + ">"));
                        return TimeZone.getDefault().getID();
                    }
                }""");

        assertThat(verdicts(result)).containsExactly("zones(int): 1 AC", "zones(int): 2 AC");
    }

    @Test
    void aFaultInTheInstructorsCodeIsNoStudents() {
        assertThat(judge("class SumsTest { @Test void a() { new Sums().thrice(1); } }", RIGHT, RIGHT)
                        .verdict())
                .isEqualTo(Verdict.JE);
        assertThat(judge("class SumsTest { @Test void a() { int n = } }", "", RIGHT)
                        .verdict())
                .isEqualTo(Verdict.JE);
        assertThat(judge("class SumsTest { void a() { new Sums(); } }", RIGHT, RIGHT)
                        .message())
                .contains("finds no test");
        assertThat(judge(TESTS, RIGHT, "class Sum {}").message()).contains("no class", "Sums");
    }

    private static Result judge(String tests, String solution, String... submission) {
        Submission code = new Submission(
                "tests",
                Submission.Origin.LOOSE,
                Fixtures.byPath(IMPORTS + tests),
                Map.of("answers.txt", UTF_8.encode("42"), "answers.properties", UTF_8.encode("a = 42")),
                null);
        return judge(
                new Question.UnitTests(
                        code,
                        solution.isEmpty() ? Map.of() : Fixtures.byPath(solution),
                        List.of(),
                        Map.of("halves", 3.0),
                        ""),
                submission);
    }

    private static Result judge(Question question, String... submission) {
        Limits limits = Limits.DEFAULT.withTime(Duration.ofMillis(500)).withMemory(Size.mib(64));
        return JUDGE.judge(Job.of(Fixtures.sources(submission), Problem.of("sums", "", question, limits, List.of())));
    }

    private static List<String> verdicts(Result result) {
        assertThat(result.tests()).as(result.message()).isNotEmpty();
        return result.tests().stream()
                .map(test -> test.name() + " " + test.verdict())
                .toList();
    }
}
