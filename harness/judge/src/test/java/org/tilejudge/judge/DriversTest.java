package org.tilejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems whose driver calls a class of the submission. */
@Tag("slow")
class DriversTest {

    private static final Judge JUDGE = Fixtures.judge();

    private static final Problem DOUBLING = Problem.of(
                    "double",
                    "",
                    new Question.Tokens(List.of()),
                    Limits.DEFAULT,
                    List.of(new TestCase("1", "21", "42", 1, Map.of())))
            .withDriver("""
                    public class JudgeDriver {
                        public static void main(String[] args) {
                            Box box = new Box();
                            box.value = new java.util.Scanner(System.in).nextInt();
                            System.out.println(new Solution().twice(box));
                        }
                    }
                    class Box { int value; }
                    """);

    @AfterAll
    static void stop() {
        JUDGE.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Solution { int twice(Box b) { return 2 * b.value; } }                  | AC | ''
            package p; class Solution { int twice(Box b) { return List.of(42).get(0); } } | AC | ''
            class Solution { int twise(Box b) { return 42; } }                           | CE | can't call Solution
            class Solution { int twice(Box b) { return b.valeu; } }                      | CE | Solution.java:1
            class Solution { int twice(Object b) { return 42; } } class Box {}           | CE | declares Box already
            class Helper {} class Two { int twice(Object b) { return 42; } }             | CE | rename Two
            class Twice { int twice(Box b) { return 42; } }                              | CE | only Twice
            class Twice { int twise(Object b) { return 42; } }                           | CE | only Twice
            """)
    void aSolutionMayUseTheDriversTypes(String source, Verdict verdict, String message) {
        Result result = JUDGE.judge(Job.of(Submission.ofSource("Solution.java", source), DOUBLING));

        assertThat(result.verdict()).as(result.message()).isEqualTo(verdict);
        assertThat(result.message()).contains(message);
    }

    @Test
    void aFileThatCompilesGetsNoImports() {
        Map<String, String> sources = Map.of(
                "Solution.java", "class Solution { int twice(Object b) { return List.of(Helper.get()).get(0); } }",
                "Helper.java", "import own.*; class Helper { static int get() { return new Queue().head; } }",
                "own/Queue.java", "package own; public class Queue { public int head = 42; }");

        assertThat(verdict(Job.of(new Submission("", Submission.Origin.LOOSE, sources, Map.of(), null), DOUBLING)))
                .isEqualTo(Verdict.AC);
    }

    @Test
    void norDoesAPlainProgram() {
        Job job = Job.of(
                Submission.ofSource(
                        "Main.java",
                        "class Main { public static void main(String[] a) {"
                                + " System.out.print(List.of(42).get(0)); } }"),
                DOUBLING);

        assertThat(List.of(verdict(job), verdict(job.withEntry("Main")))).containsOnly(Verdict.CE);
    }

    @Test
    void aManifestNamesTheClassWhereTheJobDoesNot() {
        Submission both = new Submission(
                "",
                Submission.Origin.LOOSE,
                Map.of(
                        "Fast.java",
                        "class Fast { int twice(Object b) { return 42; } }",
                        "Solution.java",
                        "class Solution { int twice(Object b) { return 0; } }"),
                Map.of("META-INF/MANIFEST.MF", UTF_8.encode("Solution-Class: Fast\n")),
                null);

        assertThat(verdict(Job.of(both, DOUBLING))).isEqualTo(Verdict.AC);
        assertThat(verdict(Job.of(both, DOUBLING).withEntry("Solution"))).isEqualTo(Verdict.WA);
    }

    private static Verdict verdict(Job job) {
        return JUDGE.judge(job).verdict();
    }
}
