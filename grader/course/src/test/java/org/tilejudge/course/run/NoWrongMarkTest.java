package org.tilejudge.course.run;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.exercise.Points;
import org.tilejudge.support.UserFiles;

/** A zero is earned or it isn't written, and no grade changes unseen. */
class NoWrongMarkTest {

    @Property(seed = "15", tries = 60, shrinking = ShrinkingMode.OFF)
    void throughADownloadAndALateBatch(@ForAll SyntheticClass.Layout layout, @ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory("tilejudge-term");
        try {
            Term term = new Term(folder);
            Random random = new Random(seed);
            SyntheticClass course = new SyntheticClass(layout, term, random);
            course.download("first");
            Gradebook first = term.grade("first");
            checkUpload(course, first);

            if (random.nextBoolean()) {
                List<String> uploaded = course.uploaded();
                course.students.forEach(student -> student.cell = uploaded.get(student.number - 1));
            }
            course.download("late");
            Gradebook second = random.nextBoolean() ? term.grade("late") : term.grade("first", "late");
            checkUpload(course, second);
            checkChanges(first, second);
        } finally {
            UserFiles.discard(folder);
        }
    }

    private static void checkUpload(SyntheticClass course, Gradebook book) {
        List<String> uploaded = course.uploaded();
        for (SyntheticClass.Student student : course.students) {
            String cell = uploaded.get(student.number - 1);
            String truth = String.valueOf(requireNonNullElse(student.earned, 0));
            boolean mustStay = student.cell.equals("EX")
                    || (student.earned == null && (!student.cell.isEmpty() || course.hasStray));
            if (mustStay) {
                assertThat(cell).as(student.id()).isEqualTo(student.cell);
            } else if (course.isClear() || !cell.equals(student.cell)) {
                assertThat(Points.parse(cell)).as(student.id()).isEqualTo(Points.parse(truth));
            }
            if (!cell.equals(student.cell) && (!student.cell.isEmpty() || cell.equals("0"))) {
                checkListed(student, cell, book);
            }
        }
    }

    private static void checkListed(SyntheticClass.Student student, String cell, Gradebook book) {
        assertThat(book.changes())
                .filteredOn(change -> change.against() != GradeChange.Against.LAST_RUN
                        && change.student().id().equals(student.id()))
                .singleElement()
                .matches(change ->
                        change.cell().equals(student.cell) && change.to().equals(Points.parse(cell)))
                .matches(change ->
                        change.to().equals(Points.HUNDRED) || !change.cause().isEmpty());
    }

    private static void checkChanges(Gradebook before, Gradebook after) {
        assertThat(after.changes()).isSortedAccordingTo(Comparator.comparing(GradeChange::direction));
        assertThat(after.changes())
                .filteredOn(change -> change.against() == GradeChange.Against.LAST_RUN)
                .map(change -> tuple(change.student().id(), change.from(), change.to()))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, before.grades().size())
                                .filter(row -> !Objects.equals(
                                        before.grades().get(row).points(),
                                        after.grades().get(row).points()))
                                .mapToObj(row -> tuple(
                                        after.grades().get(row).student().id(),
                                        before.grades().get(row).points(),
                                        after.grades().get(row).points()))
                                .toList());
    }
}
