package org.tilejudge.course.upload;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.sheet.Roster;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.support.Texts;

/** How a course system lays out its sheet. {@link UploadFiller} decides what is written in it. */
public sealed interface Upload permits CanvasUpload, MoodleUpload {

    /** Returns which system it is. */
    GradeChange.Against system();

    /** Returns the sheet as it was downloaded. */
    Sheet sheet();

    /** Returns the column of the grade. */
    int column();

    /** Returns the rows that are about a student. */
    List<Roster.Entry> people();

    /** Returns the most points that the course system expects, as the sheet writes them, if it does. */
    Optional<String> maximum();

    /** Returns what a student's row says of them. */
    SystemRecord recordOf(Sheet.Row row, Deadline deadline);

    /** Returns the heading and the rows to upload, of which these have a grade. */
    List<List<String>> lines(Map<Sheet.Row, Filling> fillings);

    /** A grade, and what its cell is to hold. */
    record Filling(Grade grade, String cell) {}

    /** Returns what to call the file. */
    default String fileName() {
        return Texts.word(system()) + "-upload.csv";
    }

    /** Returns the grade that a row has, as it is written. */
    default String cellOf(Sheet.Row row) {
        return row.cell(OptionalInt.of(column())).orElse("");
    }

    /** Returns the row of each student who has one. They must have been enrolled from this sheet. */
    default Map<Person, Sheet.Row> rowsOf(Collection<Person> students) {
        String prefix = Texts.word(system()) + ":";
        Map<String, Sheet.Row> byNumber = new HashMap<>();
        people().forEach(entry -> entry.person().aliases().stream()
                .filter(alias -> alias.startsWith(prefix))
                .forEach(alias -> byNumber.put(alias, entry.row())));
        Map<Person, Sheet.Row> rows = new HashMap<>();
        students.forEach(student -> student.aliases().stream()
                .filter(byNumber::containsKey)
                .findFirst()
                .ifPresent(alias -> rows.put(student, byNumber.get(alias))));
        return rows;
    }
}
