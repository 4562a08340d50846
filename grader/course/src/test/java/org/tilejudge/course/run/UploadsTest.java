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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.message.InputException;

/** What the course systems' sheets say, and what is written back. */
class UploadsTest {
    private static final String CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (1),Lab (2)\n";
    private static final String MOODLE =
            "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)\n";

    private Term term;

    @BeforeEach
    void start(@TempDir Path folder) {
        term = new Term(folder);
    }

    @Test
    void aCanvasUploadIsScaledAndHasNothingThatCouldUndoAnything() {
        term.sheet("canvas", CANVAS + """
                            Points Possible,,,,,,5,"20,00"
                        Wei Li,101,S1,w,A,slow,4,"18,00"
                        Ann Ng,102,S2,a,A,,4,ex
                        Bo Roe,103,S3,b,A,,4,-2
                        Cy Um,104,S4,c,A,,4,"0,00"
                        Di Wu,105,S5,d,A,,4,
                        Testteilnehmer,106,,0123456789abcdef0123456789abcdef01234567,A,,,
                        """)
                .write("class/liwei_101_1_Main.java", earning(77))
                .write("class/ngann_102_2_Main.java", earning(90));

        Gradebook book = term.grade("class");

        assertThat(points(book)).isEqualTo("S1=77 S2=90 S3=pending S4=0 S5=0");
        assertThat(term.written("canvas-upload.csv").heading())
                .containsExactly("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab (2)");
        assertThat(term.cells("canvas-upload.csv", "Lab (2)"))
                .containsExactly("20,00", "15,4", "ex", "-2", "0,00", "0");
        assertThat(book.changes())
                .map(change -> change.student().id() + " " + change.from() + " " + change.to() + " " + change.cause())
                .containsExactly(
                        "S1 18 15.4 code: 77 of 100 points, WA, 77 of 100 tests passed",
                        "S5 null 0 nothing was handed in");
        assertThat(notices(book, Notice.Kind.SETUP)).singleElement().asString().contains("scaled to 20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            No submission - Assignment is overdue by: 3 days 2 hours | - | 0
            Submitted for grading | - | pending
            Entwurf | Montag, 11. Januar 2027, 09:59 | pending
            No submission - Extension granted until: Monday, 18 January 2027, 11:59 PM | - | pending
            Keine Abgabe - Verlängert bis: Montag, 18. Januar 2027, 23:59 | - | pending
            """)
    void aZeroNeedsAWorksheetThatShowsNoSubmissionOrExtension(String status, String time, String expected) {
        term.sheet(
                        "moodle",
                        MOODLE
                                + "Participant 1,Wei Li,x,,100,-,-\nParticipant 2,Ann Ng,\"%s\",,100,\"%s\",-"
                                        .formatted(status, time))
                .write("class/Wei Li_1_assignsubmission_file/Main.java", earning(100));

        assertThat(points(term.grade("class"))).isEqualTo("1=100 2=" + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Submitted for grading - 20 secs late | Friday, 15 January 2027, 11:59 PM | 100
            Submitted for grading - 2 days 10 hours late | Monday, 18 January 2027, 9:59 AM | 70
            Submitted for grading - 1 hour 5 mins late - Graded | - | 90
            Submitted for grading - Extension granted until: 19 January 2027, 9:00 AM | 18 January 2027, 9:59 AM | 100
            Abgegeben - 1 Tag später - Verlängert bis: 17. Januar 2027, 09:00 | Montag, 18. Januar 2027, 09:59 | 80
            Abgegeben | 1/2/2027 9:59 | pending
            """)
    void latenessComesFromTheWorksheet(String status, String time, String expected) {
        term.sheet("moodle", MOODLE + "Participant 1,Wei Li,\"%s\",,100,\"%s\",-".formatted(status, time))
                .write("class/Wei Li_1_assignsubmission_file/Main.java", earning(100));
        assertThat(points(term.grade("class"))).isEqualTo("1=" + expected);

        assertThat(points(term.sheet("late", "id,days late\n1,0").grade())).isEqualTo("1=100");
    }

    @Test
    void aWorksheetInALanguageThatIsNotKnownIsReadByItsColumnsPlaces() {
        term.sheet("moodle", """
                        Tunniste,Koko nimi,Tila,Arviointi,Enimmäisarvosana,Voi muuttaa,Palautettu,Arvioitu,Kommentit
                        Osallistuja 7,Wei Li,Lähetetty,,"10,00",Kyllä,"lauantai 16 tammikuu 2027, 10:00",-,"code 5/100"
                        Osallistuja 8,Ann Ng,Ei palautusta,,"10,00",Kyllä,-,-,Hyvä
                        """).write("class/Wei Li_7_assignsubmission_file/Main.java", earning(95));

        Gradebook book = term.grade("class");

        assertThat(book.grades().get(0).student()).hasToString("7 Wei Li");
        assertThat(term.cells("moodle-upload.csv", "Arviointi")).startsWith("8,55", "0");
        assertThat(term.cells("moodle-upload.csv", "Kommentit")).startsWith("code 95/100, adjusted by -9.5", "Hyvä");
    }

    @Test
    void aMarkersCommentReplacesOurOwnCellAndNeverAPersons() {
        String heading = MOODLE.strip() + ",Feedback comments\n";
        String rows = "Participant 1,Wei Li,x,,110,-,-,%s\nParticipant 2,Ann Ng,x,,110,-,-,See me\n";
        term.write("assignment.yaml", Term.ASSIGNMENT + "  report: {title: Report, points: 10, score: manual}\n")
                .write("class/Wei Li_1_assignsubmission_file/Main.java", earning(95))
                .sheet("marks", "id,report,comment\n1,8,a < b\n2,1,Thin")
                .sheet("moodle", heading + rows.formatted("code 5/100"))
                .grade("class");
        String first = term.cells("moodle-upload.csv", "Feedback comments").get(0);
        assertThat(first).startsWith("code 95/100, report 8/10 <br>Report: <br>a &lt; b");

        term.write("marks-1.csv", "id,report,comment\n1,9,Better\n2,1,Thin")
                .sheet("moodle", heading + rows.formatted('"' + first + '"'))
                .grade();
        assertThat(term.cells("moodle-upload.csv", "Feedback comments"))
                .satisfiesExactly(
                        ours -> assertThat(ours).contains("9/10", "Better").doesNotContain("&lt;"),
                        theirs -> assertThat(theirs).isEqualTo("See me"));
    }

    @Test
    void aLateRuleWithoutAnyTimeIsPointedOutOnce() {
        term.write("class/a.java", earning(1)).write("class/b.java", earning(2));

        assertThat(notices(term.grade("class"), Notice.Kind.SETUP))
                .singleElement()
                .asString()
                .contains("the work of 2 students");
        assertThat(notices(term.sheet("late", "id,days late\na,1").grade(), Notice.Kind.SETUP))
                .isEmpty();
    }

    @Test
    void aSheetOfAnotherClassIsRefused() {
        term.write("class/liwei_101_1_Main.java", earning(1)).sheet("canvas", CANVAS + "Ann Ng,102,S2,a,A,,,");
        assertThatThrownBy(() -> term.grade("class")).hasMessageContaining("no submission belongs to anybody");

        term.sheet("roster", "id,name\nS1,Wei Li");
        assertThatThrownBy(() -> term.grade("class")).hasMessageContaining("canvas-1.csv is in the roster");
    }

    @Test
    void aFullDiskEndsTheRunAndIsNobodysGrade() {
        term.write("class/a.java", "disk");

        assertThatThrownBy(() -> term.grade("class"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("the disk is full");
    }
}
