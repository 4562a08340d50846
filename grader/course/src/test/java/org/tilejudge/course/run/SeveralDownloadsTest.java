package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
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

    private void zip(String first, String firstText, String second, String secondText) {
        UserFiles.discard(folder.resolve("submissions.zip"));
        ZipFiles.write(
                folder.resolve("submissions.zip"), "", NewFiles.encoded(Map.of(first, firstText, second, secondText)));
    }
}
