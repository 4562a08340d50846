package org.tilejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.support.NewFiles;

class ProvidedCodeTest {
    private static final LocalJudge JUDGE = Fixtures.judge();
    private static final Problem PROBLEM = Problem.of(
            "one",
            "",
            new Question.Tokens(List.of()),
            Limits.DEFAULT,
            List.of(new TestCase("1", "", "1", 1, Map.of())));
    private static final String STUB = "public class Bag { public Bag(int[] items) {}"
            + " public int size() { return 0; } public Iterable<Bag> parts() { return null; } }";

    private static byte[] jar;

    @BeforeAll
    static void buildALibrary(@TempDir Path scratch) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        Fixtures.compile("""
                package toy;
                public class Main {
                    public static class Tools {
                        public static int one() { return "%s".length() > 0 ? 1 : 0; }
                        public static Object open() throws Exception { return new java.io.FileReader("/x"); }
                    }
                }""".formatted("x".repeat(20_000)), scratch)
                .forEach((name, bytes) -> classes.put("toy/" + name, bytes));
        jar = Fixtures.zip(classes);
    }

    @AfterAll
    static void close() {
        JUDGE.close();
    }

    @ParameterizedTest
    @CsvSource({"toy.Main.Tools.one(), AC", "toy.Main.Tools.open(), SV"})
    void theInstructorsLibraryIsGuardedAndMayHoldTables(String call, Verdict verdict) {
        Problem problem = PROBLEM.providing(ProvidedCode.of(List.of(new Library("toy.jar", ByteBuffer.wrap(jar)))));

        assertThat(JUDGE.judge(Job.of(Fixtures.sources(printing(call)), problem).withTables(Job.Tables.REFUSED))
                        .verdict())
                .isEqualTo(verdict);
        assertThat(problem.digest()).isNotEqualTo(PROBLEM.digest());
    }

    @ParameterizedTest
    @CsvSource({"toy.Main.Tools.one(), ALLOWED, AC", "toy.Main.Tools.one(), REFUSED, TV", "1, REFUSED, AC"})
    void aSubmissionsJarIsItsOwnCodeIfItsSourcesNeedIt(
            String call, Job.Tables tables, Verdict verdict, @TempDir Path folder) {
        NewFiles.write(
                folder,
                Map.of("Start.java", printing(call).getBytes(UTF_8), "lib/toy.jar", jar, "lib/bad.jar", new byte[9]));

        assertThat(JUDGE.judge(Job.of(Submissions.read(folder), PROBLEM).withTables(tables))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void providedSourcesReplaceTheStudentsCopiesAndTheirDriverIsRun() {
        Problem problem = PROBLEM.providing(new ProvidedCode(
                List.of(),
                Fixtures.byPath(
                        printing("Own.value()"),
                        "class Given { static int one() { return 1; } public static void main(String[] a) {} }")));

        Result result = JUDGE.judge(Job.of(
                Fixtures.sources("class Own { static int value() { return Given.one(); }"
                        + " public static void main(String[] a) {} }"
                        + " class Given { static int one() { return 2; } }"),
                problem));

        assertThat(result.verdict()).isEqualTo(Verdict.AC);
        assertThat(result.entry()).isEqualTo("Start");
        assertThat(JUDGE.judge(Job.of(
                                Fixtures.sources(
                                        "class Own { static int value() { return Given.two(); } }",
                                        "class Given { static int two() { return 2; } }"),
                                problem))
                        .message())
                .endsWith("the provided code was used in place of what differs from it in Given.java");
    }

    @Test
    void aClassIsACompileErrorOnlyIfWhatItNeedsDoesNotCompile() {
        Job job = Job.of(
                Fixtures.sources(
                        printing("1 /* unlike Broken */"),
                        "class Broken { int a() { return 1 } }",
                        printing("new Broken().a()").replace("Start", "Other")),
                PROBLEM);

        Result alone = JUDGE.judge(job.withEntry("Start"));

        assertThat(alone.verdict()).isEqualTo(Verdict.AC);
        assertThat(alone.notes()).anyMatch(note -> note.endsWith("isn't needed here: Broken.java"));
        assertThat(JUDGE.judge(job.withEntry("Other")).message()).startsWith("Broken.java:1");
        assertThat(JUDGE.judge(job).verdict()).isEqualTo(Verdict.CE);
        assertThatThrownBy(() -> JUDGE.judge(job.withEntry("Absent"))).hasMessageContaining("Absent");
    }

    @Test
    void aClassOfTheStudentsOwnMayHaveAForbiddenName() {
        Problem problem = PROBLEM.withQuestion(new Question.Api(
                Fixtures.byPath("public class Bag {}"), Question.Api.Extras.REFUSED, List.of("Stack")));
        Submission own = Fixtures.sources("public class Bag { Object items = new Stack(); }", "class Stack {}");

        assertThat(JUDGE.judge(Job.of(own, problem)).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void anApiNamesEachMissingChangedOrExtraMemberAndEachForbiddenClass() {
        Problem problem = PROBLEM.withQuestion(new Question.Api(
                Fixtures.byPath(STUB, "public interface Sized {}"),
                Question.Api.Extras.REFUSED,
                List.of("java.util.concurrent.*", "TreeMap")));
        String wrong = """
                public class Bag {
                    public int count;
                    public Bag(int[] items) { new java.util.TreeMap<>(); }
                    public java.util.List<Bag> parts() { return null; }
                    public int hashCode() { return 0; }
                    int hidden() { return 0; }
                    public static void main(String[] args) {}
                }""";

        assertThat(JUDGE.judge(Job.of(
                                Fixtures.sources(STUB, "public interface Sized {}", "class Scratch { int }"), problem))
                        .verdict())
                .isEqualTo(Verdict.AC);
        assertThat(JUDGE.judge(Job.of(Fixtures.sources(wrong), problem))
                        .tests()
                        .get(0)
                        .message()
                        .lines())
                .containsExactly(
                        "changed: List<Bag> Bag.parts(), which should be Iterable<Bag> Bag.parts()",
                        "missing: int Bag.size()",
                        "not in the API: int Bag.count; make it private, or correct its name",
                        "not in the API: int Bag.hashCode(); make it private, or correct its name",
                        "missing: public interface Sized",
                        "Bag.java:3: java.util.TreeMap must not be used");
    }

    private static String printing(String value) {
        return "class Start { public static void main(String[] a) throws Exception { System.out.println(" + value
                + "); } }";
    }
}
