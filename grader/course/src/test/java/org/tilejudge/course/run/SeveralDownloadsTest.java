package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tilejudge.course.run.Term.earning;
import static org.tilejudge.course.run.Term.notices;
import static org.tilejudge.course.run.Term.points;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.course.Notice;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;

class SeveralDownloadsTest {
    @TempDir
    Path folder;

    private Term term;

    @BeforeEach
    void start() {
        term = new Term(folder)
                .sheet("roster", "id,name\na,Wei Li\nb,Ann Ng\nc,Bo Roe")
                .write("first/a.java", earning(80))
                .write("first/b.java", earning(70))
                .write("late/b.java", earning(90))
                .write("late/c.java", earning(60));
    }

    @Test
    void aLateBatchAddsToTheEarlierOnesWhichKeepTheirPlace() {
        assertThat(points(term.grade("first"))).isEqualTo("a=80 b=70 c=0");
        assertThat(points(term.grade("late"))).isEqualTo("a=80 b=90 c=60");
        assertThat(points(term.grade("first"))).isEqualTo("a=80 b=90 c=60");
        assertThat(points(term.grade("late", "first"))).isEqualTo("a=80 b=70 c=60");

        UserFiles.discard(folder.resolve("first"));
        UserFiles.discard(folder.resolve("late"));
        assertThat(points(term.grade())).isEqualTo("a=80 b=70 c=60");
    }

    @Test
    void anArchiveUnderAnOldNameIsAFurtherDownload() {
        zip("a.java", earning(80), "b.java", earning(70));
        term.grade("submissions.zip");
        zip("b.java", earning(70), "c.java", earning(60));

        Gradebook book = term.grade("submissions.zip");

        assertThat(points(book)).isEqualTo("a=80 b=70 c=60");
        assertThat(notices(book, Notice.Kind.ATTEMPTS)).isEmpty();
    }

    @Test
    void aFolderThatWasEditedReplacesItsCopyButMakesNoZero() throws IOException {
        term.write("first/stray.pdf", "");
        assertThat(points(term.grade("first"))).isEqualTo("a=80 b=70 c=pending");
        Files.delete(folder.resolve("first/stray.pdf"));
        Files.delete(folder.resolve("first/b.java"));

        assertThat(points(term.grade("first"))).isEqualTo("a=80 b=pending c=0");
        assertThat(points(term.grade())).isEqualTo("a=80 b=pending c=0");
        assertThat(folder.resolve("out/.tilejudge/downloads").toFile().list()).hasSize(1);
    }

    @Test
    void canvasTellsTheOrderWhateverOrderIsGiven() {
        term.write("one/liwei_101_5_Main.java", earning(50)).write("two/liwei_LATE_101_9_Main.java", earning(100));

        assertThat(points(term.grade("two", "one"))).startsWith("a=90 ");
    }

    @Test
    void theBestAttemptIsPendingWhereAnEarlierOnesLatenessWouldDecide() {
        term.write("assignment.yaml", Term.ASSIGNMENT + "attempts: best").sheet("late", "id,days late\nb,3");

        assertThat(points(term.grade("first", "late"))).isEqualTo("a=80 b=pending c=60");
        assertThat(points(term.sheet("late", "id,days late\nb,1").grade())).isEqualTo("a=80 b=81 c=60");
    }

    @ParameterizedTest
    @CsvSource({"ngann_102_7_Main.java", "Ann Ng_2_assignsubmission_file/Main.java", "b/Main.java", "b.rar"})
    void aSecondDownloadOfTheWholeClassUndoesNoFix(String file) {
        term.write("one/" + file, earning(10)).write("two/" + file, earning(10)).write("two/a.java", earning(80));
        term.grade("one", "late");

        assertThat(points(term.grade("two"))).isEqualTo("a=80 b=90 c=60");
    }

    @Test
    void aStudentMayGoBackToAnOlderVersionInMoodle() {
        String file = "/Ann Ng_2_assignsubmission_file/Main.java";
        term.write("one" + file, earning(90)).write("two" + file, earning(10)).write("three" + file, earning(90));
        term.write("three/Wei Li_1_assignsubmission_file/Main.java", earning(80));

        assertThat(points(term.grade("one", "two", "three"))).isEqualTo("a=80 b=90 c=0");
    }

    @ParameterizedTest
    @CsvSource({"true, 20270002-Ann Ng.zip", "true, Ann Ng", "true, 20270002.java", "false, 20270002-Ann Ng.zip"})
    void aDownloadThatBearsAStudentsNameIsTheirWork(boolean hasRoster, String name) {
        term = new Term(folder)
                .write("class/20270001-Wei Li.java", earning(80))
                .write("class/20270002-Ann Ng.java", earning(10));
        if (hasRoster) {
            term.sheet("roster", "id,name\n20270001,Wei Li\n20270002,Ann Ng");
        }
        if (name.endsWith(".zip")) {
            ZipFiles.write(folder.resolve(name), "", NewFiles.encoded(Map.of("Main.java", earning(90))));
        } else {
            term.write(name.endsWith(".java") ? name : name + "/Main.java", earning(90));
        }
        term.grade("class");

        assertThat(points(term.grade(name))).isEqualTo("20270001=80 20270002=90");
        assertThat(points(term.grade())).isEqualTo("20270001=80 20270002=90");
    }

    @Test
    void aClassMayHaveANumberForItsName() {
        term = new Term(folder).write("202701/20270001.java", earning(80)).write("202701/20270002.java", earning(10));

        assertThat(points(term.grade("202701"))).isEqualTo("20270001=80 20270002=10");
    }

    @Test
    void aFolderThatWasEmptiedAndFilledAgainIsAFurtherDownload() {
        term.grade("first", "late");
        UserFiles.discard(folder.resolve("late"));
        Gradebook book = term.write("late/a.java", earning(50)).grade("late");

        assertThat(points(book)).isEqualTo("a=50 b=90 c=60");
        assertThat(book.changes()).singleElement().asString().contains("other work counts now, from a.java");
    }

    @Test
    void whoRanOutOfTimeLastTimeIsGradedFirst() {
        term.jobs = 1;
        term.write("first/b.java", earning(70) + "\n// slow").grade("first");
        term.inOrder.clear();
        term.write("sum/2.in", "1 1").write("sum/2.ans", "2").grade();

        assertThat(term.inOrder).first().asString().contains("slow");
    }

    @Test
    void aReportByItselfDisplacesNoCode() {
        term.write("reports/a/report.pdf", "").write("reports/c/report.pdf", "");

        assertThat(points(term.grade("first", "reports"))).isEqualTo("a=80 b=70 c=unreadable");
    }

    @Test
    void theWorkForOneAssignmentNeverCountsForTheNext() {
        term.grade("first");
        term.write("assignment.yaml", Term.ASSIGNMENT.replace("Lab", "Project"));

        assertThatThrownBy(() -> term.grade("late")).hasMessageContaining("holds the submissions to 'Lab'");
        assertThat(points(term.grade("first", "late"))).isEqualTo("a=80 b=90 c=60");
    }

    @Test
    void startingOverDeletesNoOnlyCopy() throws IOException {
        term.grade("first", "late");
        Files.move(folder.resolve("first"), folder.resolve("moved"));
        term.earlier = GradingOptions.EarlierDownloads.FORGET;

        assertThatThrownBy(() -> term.grade("late")).hasMessageContaining("the only copy of");
        assertThat(points(term.grade("moved"))).isEqualTo("a=80 b=70 c=0");
    }

    @Test
    void aFileThatAllProjectsShareDoesNotMakeAFurtherBatchAnEdit() {
        term.write("batch/a/Main.java", earning(80))
                .write("batch/a/pom.xml", "<project/>")
                .grade("batch");
        UserFiles.discard(folder.resolve("batch"));
        term.write("batch/b/Main.java", earning(70)).write("batch/b/pom.xml", "<project/>");

        assertThat(points(term.grade("batch"))).isEqualTo("a=80 b=70 c=0");
    }

    @Test
    void startingOverKeepsAnArchiveThatAnotherHasReplacedUnderItsName() {
        zip("a.java", earning(80), "b.java", earning(70));
        term.grade("submissions.zip");
        zip("b.java", earning(70), "c.java", earning(60));
        term.earlier = GradingOptions.EarlierDownloads.FORGET;

        assertThatThrownBy(() -> term.grade("submissions.zip")).hasMessageContaining("the only copy of");
    }

    @ParameterizedTest
    @CsvSource({"// no compile, pending", "// 30, pending", "// 100, 100"})
    void anAttemptThatCannotBeReadMayBeTheBest(String source, String expected) {
        term.write("assignment.yaml", Term.ASSIGNMENT + "attempts: best")
                .write("one/a.java", source)
                .write("two/a.rar", "");

        assertThat(points(term.grade("one", "two"))).startsWith("a=" + expected + " ");
    }

    @Test
    void codeThatDoesNotCompileBesideARarIsPending() {
        term.write("class/a/Test.java", Term.NO_COMPILE)
                .write("class/a/code.rar", "")
                .write("class/b/Test.java", Term.NO_COMPILE);

        assertThat(points(term.grade("class"))).isEqualTo("a=pending b=0 c=0");
    }

    @ParameterizedTest
    @CsvSource({"Ada Example, Benjamin Sample, Ben Sample Lab1", "张伟, 李娜, 李娜实验一", "王芳, 刘洋, 刘扬"})
    void aMistypedNumberGivesNobodyAnothersMark(String first, String second, String typed) {
        term.sheet("roster", "id,name\n20270001,%s\n20270002,%s\n20270003,Bo Roe".formatted(first, second))
                .write("class/20270003-Bo Roe/Main.java", earning(70))
                .write("class/20270001-" + first + "/Main.java", earning(50))
                .write("class/20270001-" + typed + "/Main.java", earning(100));

        assertThat(points(term.grade("class")))
                .startsWith("20270001=50 20270002=pending ")
                .endsWith("=100");
    }

    private void zip(String first, String firstText, String second, String secondText) {
        UserFiles.discard(folder.resolve("submissions.zip"));
        ZipFiles.write(
                folder.resolve("submissions.zip"), "", NewFiles.encoded(Map.of(first, firstText, second, secondText)));
    }
}
