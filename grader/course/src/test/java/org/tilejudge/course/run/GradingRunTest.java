package org.tilejudge.course.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Message;
import org.tilejudge.support.Progress;

/** Grading as a program calls it. */
class GradingRunTest {

    private static final Judge JUDGE = LocalJudge.start();

    private static final String PARTS = """
            schema: 1
            title: Synthetic
            parts:
              code: {points: 10, problem: ./double}
              report: {points: 5, score: manual}
            """;

    private final List<Job> judged = new CopyOnWriteArrayList<>();
    private UnaryOperator<Result> tampering = UnaryOperator.identity();

    @TempDir
    Path folder;

    @AfterAll
    static void stop() {
        JUDGE.close();
    }

    @BeforeEach
    void writeAProblem() throws IOException {
        for (int number = 0; number < 10; number++) {
            write("double/" + number + ".in", number + "\n");
            write("double/" + number + ".ans", 2 * number + " moves\n");
        }
        write("assignment.yaml", PARTS);
    }

    @Test
    void marksAndOverridesAreKeptAndTheirChangesListed() throws IOException {
        write("a/Main.java", printing("2 * n"));
        write("b/Main.java", printing("2 * n"));
        write("marks.csv", "id,report\nb,3\n");
        try (GradingRun run = open(Sandbox.AUTO)) {
            assertThat(changes(grade(run))).isEmpty();

            mark(run, "a", "report", 1, "first");
            mark(run, "a", "report", 4, "Clear.");
            run.override(run.named("b"), run.assignment().part("code"), points(6), "copied in part");
        }
        judged.clear();
        try (GradingRun run = open(Sandbox.AUTO)) {
            Gradebook book = grade(run);
            assertThat(book.grades().get(0).marks().get(1).message()).isEqualTo(Message.verbatim("Clear."));
            assertThat(changes(book)).containsExactly("b 13 9", "a null 14");

            run.withdrawOverride(run.named("b"), run.assignment().part("code"));
            mark(run, "b", "report", 5, "");
            book = grade(run);
            assertThat(book.notices())
                    .extracting(notice -> notice.message().english())
                    .contains("report has 3 in the sheet of marks and 5 at the desk, and the desk's counts");
            assertThat(changes(book)).containsExactly("b 9 15");
            assertThat(changes(grade(run))).isEmpty();
        }
        assertThat(judged).isEmpty();
    }

    @Test
    void aDecisionThatCannotHoldIsRefusedAndNothingIsStored() throws IOException {
        write("a/Main.java", printing("2 * n"));
        try (GradingRun run = open(Sandbox.AUTO)) {
            List<Person> student = run.named("a");

            assertThatThrownBy(() -> mark(run, "a", "report", 6, "")).hasMessageContaining("more than the 5 points");
            assertThatThrownBy(() -> mark(run, "a", "code", 1, "")).hasMessageContaining("use an override");
            assertThatThrownBy(() -> run.override(student, null, points(1), " "))
                    .hasMessageContaining("needs a reason");
            assertThatThrownBy(() -> run.override(student, null, new Points(-1), "why"))
                    .hasMessageContaining("expected points");
            assertThatThrownBy(() -> run.override(List.of(Person.of("z", "")), null, points(1), "why"))
                    .hasMessage("z is not in this class");
            assertThatThrownBy(() -> run.withdrawOverride(student, null)).hasMessage("a has no override of the total");
            assertThatThrownBy(() -> open(Sandbox.AUTO))
                    .hasMessageContaining("another grade, or a marking desk, is using");
        }
        assertThat(folder.resolve("out")).isDirectoryNotContaining("glob:**.json");
    }

    @Test
    void aClassOrADescriptionThatIsChosenAtTheDeskBearsOnItsPartAlone() throws IOException {
        write(
                "assignment.yaml",
                PARTS.replace(
                        "report: {points: 5, score: manual}", "other: {points: 5, problem: ./double, class: Absent}"));
        write("a/One.java", printing("2 * n").replace("Main", "One"));
        write("a/Two.java", printing("n").replace("Main", "Two"));
        LiveGrades.Author author = new LiveGrades.Author("m", Integer.MAX_VALUE);
        try (GradingRun run = open(Sandbox.AUTO)) {
            LiveGrades grades = new LiveGrades(run, Progress.NONE);
            assertThat(Term.points(grades.book())).isEqualTo("a=pending");

            grades.decide(run.named("a"), new Decision.ClassChoice("code", "One"), author);
            assertThat(Term.points(grades.book())).isEqualTo("a=10");
            assertThatThrownBy(() ->
                            grades.decide(run.named("a"), new Decision.RunEdit("code", "schema: 1\nclas: Two"), author))
                    .hasMessageContaining("did you mean 'class'");
            grades.decide(run.named("a"), new Decision.ClassChoice("code", ""), author);
            grades.decide(run.named("a"), new Decision.RunEdit("code", "schema: 1\nclass: Two"), author);
            assertThat(Term.points(grades.book())).isEqualTo("a=1");
        }
        assertThat(Term.points(grade(Sandbox.AUTO))).isEqualTo("a=1");
    }

    @Test
    void aMarkThatFitsNoMoreLeavesTheGradePending() throws IOException {
        write("a/Main.java", printing("2 * n"));
        try (GradingRun run = open(Sandbox.AUTO)) {
            mark(run, "a", "report", 5, "");
        }
        write("assignment.yaml", PARTS.replace("points: 5", "points: 4"));

        Gradebook book = grade(Sandbox.AUTO);

        assertThat(book.grades().get(0).points()).isNull();
        assertThat(book.notices()).extracting(Notice::kind).contains(Notice.Kind.UNMATCHED);
    }

    @Test
    void answersThatDifferOnlyInTheirNumberAreNotTheSame() throws IOException {
        write("nine/Main.java", printing("n == 3 ? 7 : 2 * n"));
        write("one/Main.java", printing("4"));

        assertThat(grade(Sandbox.AUTO).grades())
                .extracting(grade -> grade.marks().get(0))
                .extracting(Mark::points, mark -> mark.message().english())
                .containsExactly(
                        tuple(points(9), "9 of 10 tests passed"),
                        tuple(points(0), "it prints the same for every test"));
    }

    @Test
    void resultsAreReusedOnlyUnderTheSameIsolation() throws IOException {
        write("a/Main.java", printing("2 * n"));

        assertThat(Stream.of(Sandbox.JVM, Sandbox.JVM, Sandbox.OS, Sandbox.OS).map(sandbox -> {
                    grade(sandbox);
                    return judged.size();
                }))
                .containsExactly(1, 1, 2, 2);
    }

    @Test
    void onlyAMissingClassIsAZero() throws IOException {
        write("assignment.yaml", PARTS.replace("problem:", "class: Main, problem:"));
        write("missing/Mian.java", printing("2 * n").replace("Main", "Mian"));
        write("twice/p/Main.java", "package p; " + printing("2 * n"));
        write("twice/q/Main.java", "package q; " + printing("2 * n"));
        write("unlucky/Main.java", printing("2 * n"));
        tampering = result -> {
            throw new BadInputException("the workers refuse this");
        };

        assertThat(grade(Sandbox.AUTO).grades())
                .extracting(grade -> grade.marks().get(0).points())
                .containsExactly(Points.ZERO, null, null);

        tampering = UnaryOperator.identity();
        assertThat(grade(Sandbox.AUTO).grades())
                .extracting(grade -> grade.marks().get(0).points())
                .containsExactly(Points.ZERO, null, points(10));
    }

    @Test
    @Tag("slow")
    void eachPartOfADrivenProblemNeedsItsOwnClass() throws IOException {
        write("assignment.yaml", """
                schema: 1
                title: Synthetic
                seed: s
                parts:
                  bfs: {points: 10, problem: leetcode773, class: Solution, hidden-tests: 3}
                  astar: {points: 10, problem: leetcode773, class: AStarSolution, hidden-tests: 3}
                """);
        FileUtils.deleteDirectory(folder.resolve("class/double").toFile());
        String right = new String(Problems.files("leetcode773").get("submissions/accepted/Solution.java"), UTF_8);
        write("both/Solution.java", right);
        write("both/AStarSolution.java", right.replace("Solution", "AStarSolution"));
        write("lone/Solution.java", right);

        Gradebook book = grade(Sandbox.AUTO);

        assertThat(book.grades())
                .flatExtracting(Grade::marks)
                .extracting(Mark::points)
                .containsExactly(points(10), points(10), points(10), Points.ZERO);
        assertThat(book.notices()).extracting(Notice::kind).contains(Notice.Kind.SAME_ALGORITHM);
    }

    private static String printing(String number) {
        return "public class Main { public static void main(String[] args) { "
                + " int n = new java.util.Scanner(System.in).nextInt();"
                + " System.out.println((" + number + ") + \" moves\"); } }";
    }

    private static Stream<String> changes(Gradebook book) {
        return book.changes().stream().map(change -> change.student() + " " + change.from() + " " + change.to());
    }

    private static Points points(int whole) {
        return new Points(100L * whole);
    }

    private void write(String path, String text) throws IOException {
        Path file = folder.resolve("class").resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private GradingRun open(Sandbox sandbox) {
        Judge watched = new Judge() {
            @Override
            public Result judge(Job job, Consumer<TestResult> onTest) {
                judged.add(job);
                return tampering.apply(JUDGE.judge(job, onTest));
            }

            @Override
            public void close() {}
        };
        return GradingRun.open(GradingOptions.of(folder.resolve("class"), folder.resolve("out"))
                .with(new GradingOptions.Judging(() -> watched, sandbox, 1)));
    }

    private Gradebook grade(Sandbox sandbox) {
        try (GradingRun run = open(sandbox)) {
            return grade(run);
        }
    }

    private static Gradebook grade(GradingRun run) {
        return run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
    }

    private static void mark(GradingRun run, String student, String part, int points, String comment) {
        new LiveGrades(run, Progress.NONE)
                .decide(
                        run.named(student),
                        new Decision.PartMark(part, List.of(), points(points), comment),
                        new LiveGrades.Author("m", Integer.MAX_VALUE));
    }
}
