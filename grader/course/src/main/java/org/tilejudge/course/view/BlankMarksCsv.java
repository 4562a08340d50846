package org.tilejudge.course.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.view.Csv;

/** {@code marks-blank.csv}: a sheet of manual marks with a row for each student, to be filled in with Excel. */
public final class BlankMarksCsv {
    private BlankMarksCsv() {}

    /** Returns the whole file. */
    public static String of(Gradebook book) {
        List<String> heading = new ArrayList<>(List.of("id", "name"));
        book.assignment().manualParts().forEach(part -> heading.addAll(List.of(part.id(), part.id() + " comment")));
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        for (Grade grade : book.grades()) {
            List<String> row = new ArrayList<>(
                    List.of(GradesCsv.id(grade.student()), grade.student().name()));
            row.addAll(Collections.nCopies(heading.size() - row.size(), ""));
            rows.add(row);
        }
        return Csv.forExcel(rows);
    }
}
