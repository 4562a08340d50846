package org.tilejudge.course.upload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.course.page.Marks.byHand;
import static org.tilejudge.course.page.Marks.feedback;
import static org.tilejudge.course.page.Marks.line;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tilejudge.course.Person;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.course.marking.Mark;

class MoodleCommentTest {
    private static final String CELL = cell(byHand(
            "10",
            "<script>a()</script>\n&lt; <br> 很好",
            line("A <b>", 12, true),
            line("B", 8, false),
            line("C", -2, true)));

    private static boolean isOurs(String cell) {
        return MoodleComment.isOurs(
                cell, feedback(Person.of("1", ""), byHand("10", "")).grade());
    }

    private static String cell(Mark mark) {
        return MoodleComment.of(feedback(Person.of("1", ""), mark, new LineComment("A.java", 1, "", "Only on the page"))
                .grade());
    }

    @Test
    void thePointsAreFollowedByTheTickedItemsAndTheCommentAsText() {
        assertThat(CELL)
                .startsWith("report 10/20 <br>Report: <br>• A &lt;b&gt; (+12) <br>• C (-2)"
                        + " <br>&lt;script&gt;a()&lt;/script&gt; <br>&amp;lt; &lt;br&gt; 很好 <br>[tilejudge ");
        assertThat(cell(byHand("10", ""))).isEqualTo("report 10/20");
    }

    @Test
    void ourCellIsKnownAgainHoweverMoodleExportsIt() {
        String stripped = CELL.replaceAll("<[^>]*>", "");
        String decoded = stripped.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");

        assertThat(List.of(CELL, stripped, decoded, "report 1.5/20, adjusted by -2"))
                .allMatch(MoodleCommentTest::isOurs);
    }

    @Test
    void whatAPersonWroteOrChangedIsNotOurs() {
        assertThat(List.of(
                        "Good.",
                        "Presentation 8/10",
                        "report 10/20 <br>See me.",
                        CELL + " See me.",
                        "Hi! " + CELL,
                        CELL.replace("-2", "+2")))
                .noneMatch(MoodleCommentTest::isOurs);
    }
}
