package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.course.run.Term.earning;
import static org.tilejudge.course.run.Term.notices;
import static org.tilejudge.course.run.Term.points;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.Notice;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.exercise.Points;

/** Assistants' marks and the instructor's overrides. */
class DecisionsTest {
    private static final String WITH_A_REPORT = Term.ASSIGNMENT + "  report: {points: 20, score: manual}";

    private Term term;

    @BeforeEach
    void start(@TempDir Path folder) {
        term = new Term(folder)
                .write("assignment.yaml", WITH_A_REPORT)
                .write("class/a.java", earning(80))
                .write("class/b.java", earning(70))
                .sheet("roster", "id\na\nb\nc");
    }

    @Test
    void sheetsAreMergedWithTheirCommentsAndADisagreementIsRefused() {
        term.sheet("marks", "id,report,comment\na,10,Clear.\nb,,See me.")
                .sheet("marks", "id,report,comment\na,10.0,Short.\nb,,");

        Gradebook book = term.grade("class");

        assertThat(points(book)).isEqualTo("a=90 b=pending c=0");
        assertThat(book.grades())
                .map(grade -> grade.marks().get(1).message().english())
                .containsExactly("Clear.\nShort.", "not marked yet; See me.", "");
        term.sheet("marks", "id,report\nb,\na,11");
        assertThatThrownBy(term::grade)
                .hasMessageContainingAll("marks-3.csv:3: a has 11 for report here, but 10 at ", "marks-1.csv:2");
    }

    @Test
    void anOverrideShowsBesideTheExplanationAndMakesMissingWorkGraded() {
        term.sheet("marks", "id,report\na,10\nb,10").grade("class");
        override("a", "code", "85");
        override("c", "report", "5");

        Gradebook book = term.grade();

        assertThat(book.grades()).extracting(Grade::status).containsOnly(Grade.Status.GRADED);
        assertThat(book.grades().get(0).marks().get(0).explanation())
                .hasToString("80 of 100 tests passed\nset by the instructor: =why");
        assertThat(term.cells("grades.csv", "override"))
                .containsExactly("code set to 85 in place of 80: =why", "", "report set to 5 in place of 0: =why");
        assertThat(notices(book, Notice.Kind.OVERRIDE)).isEmpty();
    }

    @Test
    void lateWorkThatIsMarkedByOverridesPaysForItsLateness() {
        term.write("class/c.rar", "")
                .sheet("late", "id,days late\nc,3")
                .sheet("marks", "id,report\nc,20")
                .grade("class");
        override("c", "code", "80");

        assertThat(points(term.grade())).endsWith("c=70");
    }

    @Test
    void aColumnOfCommentsIsForTheOnePartThatItsSheetMarks() {
        term.write("assignment.yaml", WITH_A_REPORT + "\n  demo: {points: 5, score: manual}")
                .sheet("marks", "id,demo,comment\na,4,Lively.");

        assertThat(term.grade("class").grades().get(0).marks().get(2).message().english())
                .isEqualTo("Lively.");
        term.sheet("marks", "id,report,demo,comment\nb,10,4,Thin.");
        assertThat(notices(term.grade(), Notice.Kind.UNMATCHED))
                .singleElement()
                .asString()
                .contains("as in 'report comment'");
    }

    @Test
    void anOverrideIsListedWhereItExceedsTheMaximumOrHidesAPendingOrLaterMark() {
        term.grade("class");
        override("a", "code", "95");
        override("b", null, "60");
        assertThat(notices(term.grade(), Notice.Kind.OVERRIDE))
                .containsExactly("the override of the total gives 60 points, and hides a mark that is pending");

        term.sheet("marks", "id,report\nb,20")
                .write("assignment.yaml", WITH_A_REPORT.replace("points: 100", "points: 90"));

        assertThat(notices(term.grade(), Notice.Kind.OVERRIDE))
                .satisfiesExactly(
                        first -> assertThat(first).endsWith("gives 95 points, but the maximum is now 90"),
                        second -> assertThat(second).contains("hides a mark of 83"));
    }

    private void override(String student, String part, String points) {
        try (GradingRun run = term.open()) {
            run.override(
                    run.named(student),
                    part == null ? null : run.assignment().part(part),
                    Points.parse(points),
                    "=why");
        }
    }
}
