package org.tilejudge.course.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.sheet.PersonIndex;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;
import org.tilejudge.view.Csv;

/** A course system's own sheet, which is filled in and given back to it. */
public sealed interface Upload permits CanvasUpload, MoodleUpload {
    /** A sheet that is ready, and what was wrong with it. */
    record Filled(String csv, List<Notice> notices) {}

    /** Returns what to call the file. */
    String fileName();

    /** Returns the sheet as it was downloaded. */
    Sheet sheet();

    /** Returns the most points that the course system expects, if the sheet says so. */
    Optional<Points> most();

    /** Returns the heading or a row as it is to be uploaded, with a grade in it if there is one. */
    List<String> cells(List<String> downloaded, @Nullable Grade grade);

    /** Puts each grade that is settled in its student's row. */
    default Filled fill(Gradebook book) {
        PersonIndex<Roster.Entry> rows = new PersonIndex<>(Roster.of(sheet()), Roster.Entry::person);
        Map<Sheet.Row, List<Grade>> claims = new LinkedHashMap<>();
        List<Notice> notices = new ArrayList<>();
        BiConsumer<Grade, Message> leftOut = (grade, reason) -> notices.add(new Notice(
                Notice.Kind.UNMATCHED, grade.student(), Message.of("course.upload.left-out", fileName(), reason)));
        for (Grade grade : book.grades()) {
            PersonIndex.Match<Roster.Entry> match = rows.find(grade.student());
            if (match instanceof PersonIndex.Match.One<Roster.Entry> one) {
                claims.computeIfAbsent(one.found().row(), row -> new ArrayList<>())
                        .add(grade);
            } else if (match instanceof PersonIndex.Match.None<Roster.Entry> none) {
                leftOut.accept(grade, none.reason().at(sheet().file()));
            }
        }
        List<List<String>> lines = new ArrayList<>(List.of(cells(sheet().heading(), null)));
        for (Sheet.Row row : sheet().rows()) {
            List<Grade> grades = claims.getOrDefault(row, List.of());
            if (grades.size() > 1) {
                grades.forEach(grade -> leftOut.accept(grade, Message.of("course.upload.shared-row", row.place())));
            }
            lines.add(cells(row.cells(), grades.size() == 1 && grades.get(0).points() != null ? grades.get(0) : null));
        }
        most().filter(most -> !most.equals(book.assignment().points()))
                .ifPresent(most -> notices.add(new Notice(
                        Notice.Kind.SETUP,
                        null,
                        Message.of(
                                "course.upload.other-maximum",
                                sheet().file(),
                                most,
                                book.assignment().points()))));
        return new Filled(Csv.forExcel(lines), notices);
    }
}
