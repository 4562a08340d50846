package org.tilejudge.course.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.Notice;
import org.tilejudge.course.decision.Conflict;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.store.DecisionFile;
import org.tilejudge.exercise.Points;

/** What is decided at the desk besides marks. Each must hold for a later {@code grade} too. */
class DeskDecisionsTest {
    @TempDir
    Path folder;

    private Term term;

    @BeforeEach
    void handIn() {
        term = new Term(folder).sheet("roster", "id\na\nb\n").write("in/a/Main.java", Term.earning(100));
    }

    private static Decision matching(Desk desk, String file, String id) {
        Attempt stray = desk.grades.course().classList().strays().stream()
                .filter(each -> each.label().equals(file))
                .findFirst()
                .orElseThrow();
        return new Decision.FileMatch(
                desk.grades.course().stored(stray), id.isEmpty() ? null : StoredStudent.of(desk.student(id)));
    }

    @Test
    void aMatchedFileIsThatStudentsWork() {
        term.write("in/homework/Main.java", Term.earning(70));
        try (Desk desk = new Desk(term, "in")) {
            assertThat(desk.points()).isEqualTo("a=100 b=pending homework=70");
            LoggedDecision wrong = desk.decide("", matching(desk, "homework", "a"));
            assertThat(desk.points()).isEqualTo("a=70 b=0");

            desk.grades.undo(wrong, "first");
            desk.decide("", matching(desk, "homework", "b"));
            assertThat(desk.points()).isEqualTo("a=100 b=70");
            assertThat(desk.grades.course().classList().strays()).isEmpty();
        }
        assertThat(Term.points(term.grade())).isEqualTo("a=100 b=70");
    }

    @Test
    void aLaterFileOfTheSameNameIsNotMatchedWithIt() {
        term.write("in/homework/Main.java", Term.earning(70));
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("", matching(desk, "homework", "b"));
        }
        term.write("later/homework/Main.java", Term.earning(10)).write("later/a/Main.java", Term.earning(100));

        assertThat(Term.points(term.grade("later"))).isEqualTo("a=100 b=70 homework=10");
    }

    @Test
    void aFileThatIsNobodysLeavesNoDoubt() {
        term.write("in/notes.docx", "");
        try (Desk desk = new Desk(term, "in")) {
            assertThat(desk.points()).isEqualTo("a=100 b=pending");
            desk.decide("", matching(desk, "notes.docx", ""));

            assertThat(desk.points()).isEqualTo("a=100 b=0");
            assertThat(desk.notices(Notice.Kind.STRAY)).isEmpty();
        }
    }

    @Test
    void aReportThatLiesBesideTheCodeIsAmongItsFiles() {
        term.write("in/a.pdf", "").write("in/b/Main.java", Term.earning(0));
        try (Desk desk = new Desk(term, "in")) {
            assertThat(desk.grades
                            .course()
                            .reader()
                            .paths(desk.grades.workOf(desk.student("a")).attempt()))
                    .containsExactlyInAnyOrder("Main.java", "a.pdf");
        }
    }

    @Test
    void aMatchedReportLeavesTheCodeAsLateAsMoodleSays() {
        term = new Term(folder)
                .sheet(
                        "moodle",
                        "Identifier,Full name,Status,Grade\n"
                                + "Participant 7,Syn One,Submitted for grading - 1 day 2 hours late,\n")
                .write("moodle/Syn One_7_assignsubmission_file/Main.java", Term.earning(100))
                .write("moodle/the report that came by mail, under a long name.pdf", "");
        try (Desk desk = new Desk(term, "moodle")) {
            assertThat(desk.points()).isEqualTo("7=80");
            desk.decide("", matching(desk, "the report that came by mail, under a long name.pdf", "7"));

            assertThat(desk.points()).isEqualTo("7=80");
        }
    }

    @Test
    void theChosenAttemptCountsAndALaterOneIsListed() {
        term.write("second/a/Main.java", Term.earning(20));
        try (Desk desk = new Desk(term, "in", "second")) {
            Attempt first = desk.grades
                    .course()
                    .classList()
                    .entryOf(desk.student("a"))
                    .attempts()
                    .get(0);
            desk.decide("a", new Decision.AttemptChoice(desk.grades.course().stored(first)));

            assertThat(desk.points()).isEqualTo("a=100 b=0");
            assertThat(desk.notices(Notice.Kind.ATTEMPTS)).isEmpty();
        }
        Gradebook book = term.write("third/a/Main.java", Term.earning(30)).grade("third");

        assertThat(Term.points(book)).isEqualTo("a=100 b=0");
        assertThat(Term.notices(book, Notice.Kind.CHANGED))
                .singleElement()
                .asString()
                .contains("was chosen");
    }

    @Test
    void aSettledPairIsListedAgainOnlyForOtherCode() {
        String code = Term.earning(100) + "\nclass Main { void run() {\n"
                + IntStream.range(0, 60)
                        .mapToObj(line -> "int x = " + line + " * y + " + line % 7 + ";")
                        .collect(joining("\n"))
                + "}}";
        term.write("in/a/Main.java", code).write("in/b/Main.java", code);
        try (Desk desk = new Desk(term, "in")) {
            desk.decide(
                    "", desk.grades.settling(desk.grades.book().similarPairs().get(0), "Both are from the textbook."));

            assertThat(desk.grades.book().similarPairs()).isEmpty();
        }
        assertThat(term.grade().similarPairs()).isEmpty();
        assertThat(term.write("in/b/Main.java", code + "\n// Again.")
                        .grade("in")
                        .similarPairs())
                .hasSize(1);
    }

    @Test
    void anOverrideIsOneThatGradeKnows() {
        try (Desk desk = new Desk(term, "in")) {
            desk.decide("b", new Decision.OverrideEdit(null, Points.parse("40"), "Shown in class"));
            assertThat(desk.points()).isEqualTo("a=100 b=40");
            assertThatThrownBy(() -> desk.decide(
                            "b", new Decision.OverrideEdit(null, null, ""), new LiveGrades.Author("second", 0)))
                    .isInstanceOf(Conflict.class);
            assertThatThrownBy(() -> desk.decide("a", new Decision.OverrideEdit("code", Points.ZERO, " ")))
                    .hasMessageContaining("needs a reason");
            assertThat(DecisionFile.read(desk.grades.folder()))
                    .hasSize(1)
                    .isEqualTo(desk.grades.course().decisions().log());
        }
        try (GradingRun run = term.open()) {
            run.withdrawOverride(run.named("b"), null);
        }
        assertThat(Term.points(term.grade())).isEqualTo("a=100 b=0");
    }

    @Test
    void onlyARejudgeRunsAnythingAgain() {
        try (Desk desk = new Desk(term, "in")) {
            term.judged.set(0);
            desk.grades.workOf(desk.student("a"));
            desk.grades.write();
            assertThat(term.judged).hasValue(0);

            desk.grades.rejudge(desk.student("a"));
            assertThat(term.judged).hasValue(1);
        }
    }
}
