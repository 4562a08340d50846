package org.tilejudge.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.exercise.Part;
import org.tilejudge.review.page.UrlKeys;
import org.tilejudge.view.page.Browser;

/** Marking in a browser, without a mouse. */
@Tag("slow")
class KeyboardTest {
    @RegisterExtension
    final Browser browser = new Browser();

    private TestDesk desk;

    @BeforeEach
    void serve(@TempDir Path folder) {
        desk = new TestDesk(
                folder,
                Map.of(
                        "ann/Main.java",
                        TestDesk.CODE,
                        "bob/Main.java",
                        TestDesk.CODE,
                        "cyd/Main.java",
                        TestDesk.CODE,
                        "cyd/cyd-report.txt",
                        "Words"));
    }

    @AfterEach
    void stop() {
        desk.close();
    }

    private void awaitScreenOf(String heading) throws InterruptedException {
        browser.await(() -> heading.equals(
                browser.run("return document.readyState === 'complete' && document.querySelector('h1').textContent")));
    }

    private void open(String id) throws InterruptedException {
        browser.open(desk.url(desk.pathOf(id)));
        awaitScreenOf(id);
    }

    @Test
    void keysThatComeAtOnceAreAllSavedBeforeTheNextStudent() throws InterruptedException {
        open("ann");
        browser.press("121", "p-0.5", Keys.ENTER, "c", "Good plots.", Keys.ESCAPE, "m", "7", Keys.ENTER, "n");
        awaitScreenOf("bob");

        assertThat(desk.marksOf("ann")).isEqualTo("11.5 7");
        assertThat(browser.text("#progress")).isEqualTo("1 of 3 marked");
        browser.press("c", "plo");
        browser.await(() -> browser.text(".offers").equals("Good plots."));
        browser.press(Keys.DOWN, Keys.ENTER, Keys.ESCAPE, "k");
        awaitScreenOf("ann");
        assertThat(desk.grades
                        .course()
                        .deskMarks()
                        .given(
                                desk.student("bob"),
                                desk.grades.course().assignment().part("report"))
                        .comment())
                .isEqualTo("Good plots.");
    }

    @Test
    void onePartIsMarkedAcrossTheClassWithNamesHidden() throws InterruptedException {
        browser.open(desk.url("?part=talk&names=hidden&show=unmarked"));
        assertThat(browser.text("#class")).doesNotContain("ann", "report");
        browser.press("n");
        for (String id : List.of("ann", "bob", "cyd")) {
            awaitScreenOf("Student " + UrlKeys.of(desk.student(id)).substring(0, 5));
            assertThat(browser.text("main")).doesNotContain(id, "Method");
            browser.press("4", Keys.ENTER, "n");
        }
        awaitScreenOf("The class");

        assertThat(desk.marksOf("cyd")).isEqualTo("- 4");
        assertThat(browser.text("#progress")).isEqualTo("3 of 3 marked");
    }

    @Test
    void anItemIsAddedWithoutLosingOnesPlace() throws InterruptedException {
        open("cyd");
        browser.press("f", "m", "a", "Too fast", Keys.TAB, "2", Keys.ENTER);
        browser.await(() -> browser.count("#part-talk .mark .item") == 1);
        assertThat(browser.text("#file-name")).isEqualTo("Main.java");
        browser.press("1", "n");
        awaitScreenOf("ann");

        assertThat(desk.marksOf("cyd")).isEqualTo("- 2");
    }

    @Test
    void keysWaitForAnUndoWhichTakesBackOnlyTheLastChange() throws InterruptedException {
        open("ann");
        browser.press("1");
        browser.await(() -> browser.text(".mark output").equals("Saved"));
        browser.press("a", "Slip", Keys.TAB, "-1", Keys.ENTER, "u", "2", "c", "Fine", Keys.ESCAPE, "n");
        awaitScreenOf("bob");

        Part report = desk.grades.course().assignment().part("report");
        assertThat(desk.grades.course().deskMarks().rubricOf(report)).isEqualTo(report.rubric());
        assertThat(desk.grades.course().deskMarks().given(desk.student("ann"), report))
                .isEqualTo(new Decision.PartMark("report", List.of("Method", "Figures"), null, "Fine"));
    }

    @Test
    void aCommentThatMeetsAColleaguesCanBeDropped() throws InterruptedException {
        open("ann");
        browser.await(() -> browser.count(".line") == 3);
        Person ann = desk.student("ann");
        desk.grades.decide(
                List.of(ann),
                new Decision.CodeComment(
                        desk.grades.course().workOf(ann).get(0),
                        new LineComment("Main.java", 1, "class Main {", "Theirs")),
                new LiveGrades.Author("colleague", 0));
        browser.press(Keys.DOWN, Keys.ENTER);
        browser.await(() -> browser.count(".line-form") == 1);
        browser.press("Mine", Keys.ENTER);
        browser.await(() -> browser.count(".fault-note button") == 2);
        browser.find(".fault-note button").click();
        browser.await(() -> browser.count(".remark") == 1);

        assertThat(browser.text(".remark")).isEqualTo("Theirs");
        assertThat(browser.console()).isNotEmpty().allMatch(message -> message.contains("409"));
    }

    @Test
    void aMarkThatIsRefusedKeepsItsStudentOnScreen() throws InterruptedException {
        open("ann");
        browser.press("m", "70", Keys.ENTER, "n");
        browser.await(() -> browser.count(".fault-note") == 1 && browser.count("[data-leaving]") == 0);

        assertThat(browser.text(".fault-note")).contains("more than the 10 points");
        browser.press("p", "7", Keys.ENTER, "n");
        awaitScreenOf("bob");
        assertThat(desk.marksOf("ann")).isEqualTo("- 7");
        assertThat(browser.console()).isNotEmpty().allMatch(message -> message.contains("400"));
    }

    @Test
    void aCommentOnALineIsEditedAndUndone() throws InterruptedException {
        open("ann");
        browser.await(() -> browser.count(".line") == 3);
        for (String more : List.of("Why", " 42?")) {
            browser.press(browser.count(".current") == 0 ? Keys.DOWN.toString().repeat(2) : "", Keys.ENTER);
            browser.await(() -> browser.count(".line-form") == 1);
            browser.press(more, Keys.ENTER);
            browser.await(() -> browser.count(".remark") == 1 && browser.count(".line.current") == 1);
        }
        assertThat(desk.grades.course().commentsOn(desk.student("ann")))
                .containsExactly(new LineComment("Main.java", 2, "    int answer = 42;", "Why 42?"));

        browser.press("u");
        browser.await(() -> !browser.text("#note").matches("|Working…"));
        assertThat(browser.text("#line-comments")).contains("Main.java:2 Why").doesNotContain("42");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void everyScreenFitsAPhone(String language) {
        browser.resize(Browser.PHONE);
        for (String path : List.of("", desk.pathOf("cyd"), "history", "finish")) {
            browser.open(desk.url(path + "?lang=" + language));
            assertThat(browser.scrollsSideways()).as(path).isFalse();
            assertThat(browser.text(".top")).contains(language.equals("zh") ? "历史记录" : "History");
        }
        browser.open(desk.url("?lang=en"));
    }
}
