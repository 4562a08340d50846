package org.tilejudge.course.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.course.page.Marks.REPORT;
import static org.tilejudge.course.page.Marks.byHand;
import static org.tilejudge.course.page.Marks.feedback;
import static org.tilejudge.course.page.Marks.line;
import static org.tilejudge.view.page.Browser.HOSTILE;

import gg.jte.Content;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilejudge.api.Board;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.marking.Mark;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.Points;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Mistake;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.view.page.Assets;
import org.tilejudge.view.page.Browser;
import org.tilejudge.view.page.PageParts;

class StudentPageTest {
    private static final Person ADA = Person.of("1", "Ada");
    private static final Mark FULL = byHand("20", "");
    private static final String SOURCE = "/* a\r\n   b */\r\nclass A {\r\n\r\n    int a = 1;\r\n}\r\n";
    private static final Problem PROBLEM = Problems.named("eight")
            .withTests(List.of(TestCase.of(
                    "six", "123456708 123456780\n213456780 123456780\n" + "123456078 123456780\n".repeat(4))));
    private static final Assignment SEARCH = Assignment.of(Exercise.Judged.of(PROBLEM, Exercise.Secrecy.HIDDEN));

    @RegisterExtension
    final Browser browser = new Browser();

    private void open(Map<String, String> sources, LineComment... comments) throws IOException {
        browser.open(StudentPage.forStudent(REPORT, feedback(ADA, FULL, comments), sources, Language.ENGLISH));
    }

    private void embed(Content piece) throws IOException {
        Assets assets = CoursePages.embedded();
        StringOutput page = new StringOutput();
        PageParts.frame(
                        Language.ENGLISH,
                        "",
                        new Assets(assets.style(), assets.script() + "const Prism = 0; highlight(document);"),
                        piece)
                .writeTo(page);
        browser.open(page.toString());
    }

    private Object texts(String selector) {
        return browser.run(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent).join('|')",
                selector);
    }

    private static Feedback failed(String output, Mistake mistake) {
        TestResult test = new TestResult(
                "six", Verdict.WA, 0, Duration.ZERO, Size.mib(1), "no", null, mistake, "", output, "", Effort.UNKNOWN);
        Result result = new Result(
                Verdict.WA, 0, Isolation.OS, "", null, List.of(), List.of(test), List.of(), "", null, List.of());
        Mark mark = new Mark(SEARCH.parts().get(0), Points.ZERO, Verdict.WA, Message.verbatim("no"), List.of());
        return new Feedback(
                feedback(ADA, mark).grade(),
                List.of(new Feedback.Run(mark.part(), PROBLEM, Exercise.Secrecy.HIDDEN, result)),
                List.of(),
                Map.of(),
                List.of(),
                List.of());
    }

    private void embedPart(Feedback feedback) throws IOException {
        embed(StudentPage.part(SEARCH, feedback, feedback.grade().marks().get(0), Language.ENGLISH));
    }

    @ParameterizedTest
    @EnumSource
    void scriptInANameACommentARubricOrASourceStaysText(Language language) throws IOException {
        String code = "String s = \"" + HOSTILE + "\"; // " + "W".repeat(300);
        Feedback feedback = feedback(
                Person.of(HOSTILE, HOSTILE),
                byHand("5", HOSTILE, line(HOSTILE, 5, true), line(HOSTILE + "W".repeat(100), 15, false)),
                new LineComment(HOSTILE + ".java", 1, code, HOSTILE),
                new LineComment(HOSTILE, 1, HOSTILE, HOSTILE));
        browser.resize(Browser.PHONE);
        browser.open(StudentPage.forStudent(REPORT, feedback, Map.of(HOSTILE + ".java", code), language));

        assertThat(browser.count("img")).isZero();
        assertThat(browser.count("script")).isOne();
        assertThat(browser.scrollsSideways()).isFalse();
        assertThat(texts(".line code")).isEqualTo(code);
        assertThat(List.of("h1", ".reason", ".rubric", ".comment", ".code .remark", ".excerpt pre", ".source summary"))
                .allSatisfy(selector -> assertThat(browser.text(selector)).contains(HOSTILE));
    }

    @Test
    void commentedFilesComeFirstAndOpenWithEachCommentUnderItsLine() throws IOException {
        open(
                Map.of("A.java", SOURCE, "B.java", SOURCE, "src/A.java", SOURCE),
                new LineComment("work.zip/src/A.java", 5, "    int a = 1;", "Name it."));

        assertThat(texts(".source summary code")).isEqualTo("src/A.java|A.java|B.java");
        assertThat(browser.count(".source[open]")).isOne();
        assertThat(texts(".line[data-line='5'] + .remark[data-line='5']")).isEqualTo("Name it.");
        assertThat(texts("[open] .token-comment")).isEqualTo("/* a|   b */");
        assertThat(texts("[open] .token-keyword")).isEqualTo("class|int");
        assertThat(texts("[open] .line code")).isEqualTo(SOURCE.strip().replace("\r\n", "|"));
    }

    @Test
    void noCommentIsDroppedWhenItsLineIsChangedGoneOrCutOff() throws IOException {
        int last = ShownSources.MOST_LINES;
        open(
                Map.of("A.java", SOURCE, "B.java", "b();\n".repeat(last), "C.java", "c();", "D.java", "d();"),
                new LineComment("A.java", 5, "int b;", "changed"),
                new LineComment("A.java", 99, "int c;", "gone"),
                new LineComment("xA.java", 3, "class A {", "another file"),
                new LineComment("B.java", last, "b();", "cut off"),
                new LineComment("C.java", 1, "c();", "no room"));

        assertThat(browser.count(".code .remark")).isZero();
        assertThat(texts(".excerpt .remark")).isEqualTo("another file|no room|changed|gone|cut off");
        assertThat(texts(".excerpt pre")).isEqualTo("class A {|c();|int b;|int c;|b();");
        assertThat(texts("#code .note")).asString().contains("A.java, line 99", "last 6 lines", "2 more files");
    }

    @Test
    void theRubricAddsUpToThePoints() throws IOException {
        Mark mark =
                byHand("9", "Good.", line("Figures", 12, true), line("Proof", 8, false), line("Too long", -2, true));
        browser.open(StudentPage.forStudent(REPORT, feedback(ADA, mark), Map.of(), Language.ENGLISH));

        assertThat(texts(".rubric tbody td:last-child")).isEqualTo("+12|0|-2|-1");
        assertThat(texts(".ticked th")).isEqualTo("✓Figures|✓Too long");
        assertThat(browser.text(".rubric")).contains("Points beside the items");
        assertThat(browser.count("#code")).isZero();

        Mark held = byHand("0", "", line("Too long", -2, true));
        browser.open(StudentPage.forStudent(REPORT, feedback(ADA, held), Map.of(), Language.ENGLISH));
        assertThat(browser.text(".rubric")).contains("held between 0 and 20 +2");
    }

    @Test
    void aPartDrawsTheFailingBoardFirstAndShowsAnswersAsMoves() throws IOException {
        Puzzle puzzle = new Puzzle(Board.parse("123456078"), Board.parse("123456780"));
        embedPart(failed(
                "1 r\n" + PROBLEM.format().unreachable() + "\n2 rr\n2 rr\n",
                new Mistake(5, puzzle, "rd", new Mistake.Stop(1, Board.parse("123456708")))));

        assertThat(browser.run("return [...document.querySelectorAll('.failure svg')].map(b => b.ariaLabel).join()"))
                .isEqualTo("123456078,123456708,123456780");
        assertThat(browser.text(".failure")).contains("Wrong answer", "Board 5", "2 moves", "→ ↓");
        assertThat(browser.find(".failure svg").getSize().getWidth()).isBetween(60, 150);
        assertThat(texts(".test .answer b")).isEqualTo("1 move|no path|2 moves|2 moves");
        assertThat(texts(".test")).asString().contains("further boards", "213456780 123456780");
        assertThat(browser.count("[id], [style], .raw[open]")).isZero();
    }

    @Test
    void outputThatIsNoAnswerIsShownAsItWasPrinted() throws IOException {
        embedPart(failed("Enter a board:\n1 r\n", null));

        assertThat(browser.count(".answer")).isZero();
        assertThat(browser.text(".test .raw")).contains("Enter a board:");
    }

    @Test
    void theStartOfALongPathKeepsItsLength() throws IOException {
        embedPart(failed("90000 " + "lr".repeat(900) + "...", null));

        assertThat(browser.text(".answer")).contains("90000 moves", "← → …");
    }

    @Test
    void aListingIsHighlightedOnceAndOnlyIfItIsJava() throws IOException {
        embed(out -> List.of("A.java", "A.txt")
                .forEach(file -> new CodeListing(file, SOURCE, List.of())
                        .html(Language.ENGLISH)
                        .writeTo(out)));

        assertThat(browser.count(".code[data-language='java']")).isOne();
        assertThat(texts(".token-keyword")).isEqualTo("class|int");
        assertThat(CoursePages.embedded().script()).contains("MIT").doesNotContain("</script", "<!--");
    }
}
