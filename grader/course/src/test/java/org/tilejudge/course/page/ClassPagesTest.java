package org.tilejudge.course.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.tilejudge.api.Board;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.GradedWork;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.marking.AppliedOverride;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.GradeOverride;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.course.similarity.Alignment;
import org.tilejudge.course.similarity.Fingerprint;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.view.Links;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Part;
import org.tilejudge.exercise.Points;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.hints.Cause;
import org.tilejudge.hints.Counterexample;
import org.tilejudge.hints.Diagnosis;
import org.tilejudge.hints.Hint;
import org.tilejudge.hints.Reproduction;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Finding;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Progress;
import org.tilejudge.view.page.Browser;

class ClassPagesTest {
    private static final Assignment ASSIGNMENT = Assignment.of(Exercise.Judged.of(
            Problems.named("eight").withTests(List.of(TestCase.of("secret-name", "283164705 123804765\n"))),
            Exercise.Secrecy.HIDDEN));
    private static final Part PART = ASSIGNMENT.parts().get(0);
    private static final Person HOSTILE = Person.of("../" + Browser.HOSTILE, Browser.HOSTILE + "W".repeat(100))
            .in(Browser.HOSTILE);

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path folder;

    private static Diagnosis hostileDiagnosis() {
        return new Diagnosis(
                new Counterexample(
                        new Puzzle(Board.parse("1203"), Board.parse("1230")),
                        1,
                        "1203",
                        Browser.HOSTILE,
                        "1 r",
                        Verdict.WA,
                        Message.verbatim(Browser.HOSTILE),
                        new Reproduction(Browser.HOSTILE, List.of(Browser.HOSTILE))),
                List.of(new Hint(
                        Cause.PROMPTS,
                        Message.verbatim(Browser.HOSTILE),
                        new Hint.Place(Browser.HOSTILE, 1, Browser.HOSTILE))),
                List.of(),
                null);
    }

    private static Feedback feedback(Person student, String points) {
        Points earned = points == null ? null : Points.parse(points);
        Mark mark = new Mark(
                PART,
                earned,
                Verdict.WA,
                Message.verbatim(Browser.HOSTILE),
                List.of(new Mark.Test("secret-name", Verdict.WA, 0, Message.NONE)));
        TestResult test = new TestResult(
                "secret-name",
                Verdict.WA,
                0,
                Duration.ZERO,
                Size.mib(1),
                Browser.HOSTILE,
                null,
                null,
                "",
                "283164705",
                Browser.HOSTILE,
                Effort.UNKNOWN);
        Result result = new Result(
                Verdict.WA, 0, Isolation.OS, "", null, List.of(), List.of(test), List.of(), "", null, List.of());
        Grade grade = new Grade(
                student,
                earned == null ? Grade.Status.PENDING : Grade.Status.GRADED,
                earned,
                Verdict.WA,
                Message.NONE,
                List.of(mark),
                List.of(),
                new Grade.Receipt(Browser.HOSTILE, "0".repeat(64), 0, Isolation.OS),
                student.id().equals("c")
                        ? new AppliedOverride(new GradeOverride(null, earned, Browser.HOSTILE, List.of(), null), null)
                        : null);
        return new Feedback(
                grade,
                List.of(new Feedback.Run(
                        PART, ((Exercise.Judged) PART.exercise()).scored(), Exercise.Secrecy.HIDDEN, result)),
                List.of(new Finding("", Browser.HOSTILE, "A.java", 1)),
                Map.of(PART.id(), hostileDiagnosis()),
                List.of(),
                List.of());
    }

    @BeforeEach
    void writeTheReport() {
        List<Feedback> all = List.of(
                feedback(Person.of("a", ""), "100"),
                feedback(HOSTILE, null),
                feedback(Person.of("b", "合成乙"), "9.5"),
                feedback(Person.of("c", ""), "9.25"));
        SimilarPair pair = new SimilarPair(HOSTILE, Person.of("b", "合成乙"), 0.9);
        String shared = "class A { void a() { a(1, 2, 3, 4, 5, 6, 7); } } // " + Browser.HOSTILE + "\n";
        Map<String, String> one = Map.of(Browser.HOSTILE, "\n".repeat(90) + shared + "\n".repeat(90));
        Map<String, String> other = Map.of("B.java", "\n".repeat(200) + shared + "\n".repeat(200));
        Fingerprint none = Fingerprint.of(Map.of());
        try (ReportFolder out = ReportWriter.open(folder)) {
            ReportWriter files = new ReportWriter(out, ASSIGNMENT, Language.ENGLISH, Progress.NONE, List.of(HOSTILE));
            all.forEach(each -> files.graded(new GradedWork(each, null, null)));
            Alignment aligned = Alignment.of(one, other, none);
            files.similar(pair, aligned.first(), aligned.second());
            files.finish(
                    new Gradebook(
                            ASSIGNMENT,
                            all.stream().map(Feedback::grade).toList(),
                            List.of(pair),
                            List.of(new Notice(Notice.Kind.PENDING, HOSTILE, Message.verbatim(Browser.HOSTILE))),
                            List.of(new GradeChange(
                                    HOSTILE,
                                    GradeChange.Against.CANVAS,
                                    Browser.HOSTILE,
                                    null,
                                    Points.ZERO,
                                    Message.verbatim(Browser.HOSTILE)))),
                    List.of());
        }
        browser.resize(Browser.PHONE);
        browser.open(folder.resolve("index.html"));
    }

    @AfterEach
    void textStaysTextAndFitsAPhone() {
        assertThat(browser.count("img")).isZero();
        assertThat(browser.scrollsSideways()).isFalse();
    }

    @Test
    void theClassSortsByNumberWithOpenGradesLast() {
        String column = "return [...document.querySelectorAll('#class b')].map(cell => cell.textContent).join()";
        browser.find("#class th:nth-child(4) button").sendKeys(Keys.ENTER);
        assertThat(browser.run(column)).isEqualTo("9.25,9.5,100,");
        browser.press(Keys.ENTER);
        assertThat(browser.run(column)).isEqualTo("100,9.5,9.25,");
        assertThat(browser.text("#summary")).contains("3 graded, 1 pending", "mean is 39.58 and the median 9.5");
        assertThat(browser.text("#distribution")).containsIgnoringWhitespaces("90 to 100 1", "0 to under 10 2");
        assertThat(browser.text("#hardest")).contains("secret-name 0 of 4");
        assertThat(browser.text("#overrides"))
                .contains("c: the total set to 9.25 in place of pending: " + Browser.HOSTILE);
        assertThat(browser.text("#changes .lowered")).contains("Canvas", Browser.HOSTILE);
    }

    @Test
    void aStudentsPageHasNothingOfAHiddenTest() {
        browser.find("#attention a").click();
        assertThat(browser.text("h1")).startsWith(HOSTILE.id());
        assertThat(browser.run("return document.documentElement.outerHTML"))
                .asString()
                .contains("not settled")
                .doesNotContain("283164705", "secret-name");
        assertThat(browser.scrollsSideways()).isFalse();
        browser.open(folder.resolve(Links.appeal(HOSTILE)));
        assertThat(browser.text("main")).contains("This page shows hidden tests", "283164705 123804765");
    }

    @Test
    @Tag("slow")
    void aLinesNumberBringsItsTwinIntoView() {
        browser.find("#similar a").click();
        browser.find(".alike a").click();
        assertThat(browser.text("#b0-201.current")).contains("class A");
        assertThat(((Number) browser.run("return document.querySelector('#b0-201').parentNode.scrollTop")).intValue())
                .isGreaterThan(3000);
    }

    @Test
    void theLongestMatchIsLevelWhenItIsOpenedOrClicked() throws InterruptedException {
        String tops = "return [...document.querySelectorAll('.current')].map(line => line.getBoundingClientRect().top)";
        Runnable bothAreLevelAndInView = () -> {
            List<Integer> heights = ((List<?>) browser.run(tops))
                    .stream().map(top -> ((Number) top).intValue()).toList();
            assertThat(heights.get(0)).isBetween(0, 400).isCloseTo(heights.get(1), within(1));
        };
        browser.resize(Browser.DESKTOP);
        browser.find("#similar a[href$='#longest']").click();
        browser.await(() -> browser.count(".current") == 2);
        bothAreLevelAndInView.run();

        browser.run("document.querySelectorAll('.side').forEach(side => side.scrollTop = 0)");
        browser.find("header a[href='#longest']").click();
        bothAreLevelAndInView.run();
        assertThat(browser.text("#a0-91 #longest")).isEqualTo("91");
    }

    @Test
    void aPairLeadsToBothStudents() {
        assertThat(browser.count("#similar a[href^='students/']")).isEqualTo(2);
        browser.find("#similar a").click();
        assertThat(browser.count("header a[href^='../students/']")).isEqualTo(2);
        browser.find("header a:last-child").click();
        assertThat(browser.text("h1")).isEqualTo("b 合成乙");
    }
}
