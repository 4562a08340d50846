package org.tilejudge.course.view;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.marking.AppliedOverride;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Csv;

/** {@code grades.csv}, for Excel: with a byte-order mark, and with ids that it leaves as they are. */
public final class GradesCsv {
    /** Excel would drop the zeros, round the digits, or see a power of ten or a date. */
    private static final Pattern ALTERED = Pattern.compile("0\\d+|\\d{12,}|\\d+[eE]\\d+|\\d+([-/.]\\d+)+|"
            + "(?i)(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}-?\\d+");

    private GradesCsv() {}

    /** Returns the whole file. */
    public static String of(Gradebook book) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        List<@Nullable Object> heading = new ArrayList<>(List.of("id", "name", "status", "points", "verdict"));
        book.assignment().parts().forEach(part -> heading.add(part.id()));
        heading.addAll(List.of("days late", "adjustment", "note", "group", "override"));
        rows.add(heading);
        book.grades().forEach(grade -> rows.add(row(grade)));
        return Csv.forExcel(rows);
    }

    static String id(Person student) {
        return ALTERED.matcher(student.id()).matches() ? student.id() + "\t" : student.id();
    }

    private static List<@Nullable Object> row(Grade grade) {
        List<@Nullable Object> row = new ArrayList<>();
        row.add(id(grade.student()));
        row.add(grade.student().name());
        row.add(Texts.word(grade.status()));
        row.add(ResultsJson.value(grade.points()));
        row.add(ResultsJson.name(grade.verdict()));
        grade.marks().forEach(mark -> row.add(ResultsJson.value(mark.points())));
        row.add(grade.receipt() == null ? null : grade.receipt().daysLate());
        row.add(grade.adjustment().value());
        row.add(Stream.concat(
                        Stream.of(grade.message()), grade.adjustments().stream().map(Grade.Adjustment::reason))
                .reduce(Message.NONE, Message::and)
                .english());
        row.add(grade.student().group());
        row.add(grade.overrides().stream()
                .map(AppliedOverride::summary)
                .reduce(Message.NONE, Message::and)
                .english());
        return row;
    }
}
