package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.course.run.Desk.mark;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.Notice;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.exercise.Points;
import org.tilejudge.support.UserFiles;

/** A mark or a comment never reaches a student whose work it isn't on. */
class MarksFollowWorkTest {
    @TempDir
    Path folder;

    private Term term;

    @BeforeEach
    void enrol() {
        term = new Term(folder)
                .write("assignment.yaml", Desk.ASSIGNMENT)
                .sheet("roster", "id,name\n20270001,Ann Ng\n20270002,Bob Li\n")
                .write("in/20270001-Ann Ng/Main.java", Term.earning(100));
    }

    @Test
    void aMarkedFileWithAMistypedIdTakesItsMarksToItsOwner() {
        term.sheet("roster", "id,name\n20270001,Ann Ng\n20270002,Bob Li\n20270003,Cy Do\n")
                .write("in/20270001-final/Main.java", Term.earning(50))
                .write("in/20270003-Cy Do/Main.java", Term.earning(50));
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("20270001", mark("20"));
            desk.decide("20270001~2", mark("8"));
            desk.decide("20270001~2", desk.comment("20270001~2", "Bob's"));

            desk.move("20270001~2", "20270002");

            assertThat(desk.points()).isEqualTo("20270001=120 20270002=58 20270003=pending");
            assertThat(desk.commentsOn("20270001")).isEmpty();
            assertThat(desk.commentsOn("20270002")).containsExactly("Bob's");
            assertThat(desk.grades.book().notices())
                    .extracting(Notice::kind)
                    .doesNotContain(Notice.Kind.CHANGED, Notice.Kind.UNMATCHED);
        }
    }

    @Test
    void whoLosesTheirOnlyFileIsPendingAndItsOwnerKeepsTheirOwnMark() {
        term.write("in/20270002-Bob Li/Main.java", Term.earning(100) + "\n");
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("20270002", mark("3"));
            desk.decide("20270001", mark("17"));

            LoggedDecision moved = desk.move("20270001", "20270002");
            assertThat(desk.points()).isEqualTo("20270001=pending 20270002=103");
            assertThat(desk.grades.book().grades().get(0).soFar()).isEqualTo(Points.ZERO);
            assertThat(desk.notices(Notice.Kind.CHANGED)).hasSize(1);

            desk.grades.undo(moved, "first");
            assertThat(desk.points()).isEqualTo("20270001=117 20270002=103");
        }
    }

    @Test
    void ofSeveralAttemptsOneTakesItsCommentsAlongAndNotTheMark() {
        term.write("later/20270001-Ann Ng v2/Main.java", Term.earning(50));
        try (Desk desk = new Desk(term, "in", "later")) {
            desk.decide("20270001", mark("17"));
            desk.decide("20270001", desk.comment("20270001", "On the second"));

            desk.move("20270001", "20270002");

            assertThat(desk.points()).isEqualTo("20270001=117 20270002=pending");
            assertThat(desk.commentsOn("20270001")).isEmpty();
            assertThat(desk.notices(Notice.Kind.CHANGED)).hasSize(1);
        }
    }

    @Test
    void aNamesakeGetsNothingOfSomebodyWhoHasLeft() {
        term.sheet("roster", "id,name\n20270001,Ann Ng\n20270002,Ann Ng\n")
                .write("in/20270002-Ann Ng/Main.java", Term.earning(50));
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("20270001", mark("18"));
            desk.decide("20270002", mark("12"));
            desk.decide("20270002", new Decision.OverrideEdit("code", Points.ZERO, "Copied"));
        }
        UserFiles.discard(folder.resolve("in/20270002-Ann Ng"));

        Gradebook book = term.sheet("roster", "id,name\n20270001,Ann Ng\n").grade("in");

        assertThat(Term.points(book)).isEqualTo("20270001=118");
        assertThat(Term.notices(book, Notice.Kind.UNMATCHED))
                .singleElement()
                .asString()
                .contains("20270002", "was not used");
    }

    @Test
    void marksAndOverridesOutlastARosterWithOtherIds() {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("20270001", mark("18"));
            desk.decide("20270002", new Decision.OverrideEdit(null, Points.HUNDRED, "Shown in class"));
        }

        assertThat(Term.points(term.sheet("roster", "id,name\nang,Ann Ng\nbli,Bob Li\n")
                        .grade()))
                .isEqualTo("ang=118 bli=100");
    }
}
