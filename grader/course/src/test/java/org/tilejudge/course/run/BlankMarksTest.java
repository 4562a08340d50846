package org.tilejudge.course.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tilejudge.course.run.Term.earning;
import static org.tilejudge.course.run.Term.points;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.grading.Gradebook;

class BlankMarksTest {
    private static final String BLANK = "marks-blank.csv";

    @TempDir
    Path folder;

    private Term term;
    private Path blank;

    @BeforeEach
    void start() {
        blank = folder.resolve("out").resolve(BLANK);
        term = new Term(folder)
                .write(
                        "assignment.yaml",
                        Term.ASSIGNMENT + "  report: {points: 10, score: manual}\n  demo: {points: 5, score: manual}\n")
                .write("class/007.java", earning(10))
                .write("class/7.java", earning(20));
    }

    @Test
    void itIsReadBackAsItIsOnceFilledIn() throws IOException {
        term.sheet("roster", "id,name\n007,=Bond\n7,\"Li, Wei\"").grade("class");
        assertThat(term.written(BLANK).heading())
                .containsExactly("id", "name", "report", "report comment", "demo", "demo comment");
        assertThat(blank).content().startsWith("\uFEFF").contains("007\t", "'=Bond");

        Gradebook book = term.sheet(
                        "marks",
                        Files.readString(blank)
                                .replaceFirst(",,,,", ",8,很好,1,Slow")
                                .replaceFirst(",,,,", ",2,,3,"))
                .grade();

        assertThat(points(book)).isEqualTo("007=19 7=25");
        assertThat(book.grades().get(0).marks())
                .map(mark -> mark.manual().comment())
                .containsExactly("", "很好", "Slow");
    }

    @Test
    void itFollowsTheClassUntilSomebodyOpensOrChangesIt() throws IOException {
        term.grade("class");
        term.write("second/a.java", earning(1)).grade("second");
        assertThat(term.cells(BLANK, "id")).contains("a");

        term.write("out/~$" + BLANK, "").write("third/b.java", earning(2)).grade("third");
        assertThat(term.cells(BLANK, "id")).doesNotContain("b");

        Files.delete(folder.resolve("out/~$" + BLANK));
        String typed = Files.readString(blank).replaceFirst(",,,,", ",8,,,");
        Files.writeString(blank, typed);
        term.grade();
        assertThat(Files.readString(blank)).isEqualTo(typed);

        Files.delete(blank);
        term.grade();
        assertThat(term.cells(BLANK, "id")).contains("b");
    }

    @Test
    void thereIsNoneWithoutAManualPart() {
        term.write("assignment.yaml", Term.ASSIGNMENT).grade("class");

        assertThat(blank).doesNotExist();
    }
}
