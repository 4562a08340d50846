package org.tilejudge.course.upload;

import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * The columns of Moodle's grading worksheet. Its labels are in the site's language, so where one is not known, the
 * column is found by its place: Moodle writes the identifier, the name, the status, the grade, its maximum, the times
 * of the submission and of the grade, and the comments, always in that order.
 */
record WorksheetColumns(
        int identifier,
        OptionalInt name,
        OptionalInt status,
        OptionalInt dueDate,
        int grade,
        OptionalInt maximum,
        OptionalInt submitted,
        OptionalInt comments) {

    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?");

    /** Takes the name of the grade's column, if the instructor gave one. */
    static WorksheetColumns of(Sheet sheet, @Nullable String named) {
        if (sheet.column("scale", "量表", "skala").isPresent()) {
            throw new InputException(Message.of("course.upload.scale", sheet.file()));
        }
        OptionalInt maximum = labelled(sheet, () -> maximumByPlace(sheet), "maximum grade", "最高成绩", "最高分");
        OptionalInt grade = named != null
                ? sheet.column(named)
                : labelled(
                        sheet, () -> maximum.stream().map(column -> column - 1).findFirst(), "grade", "成绩", "评分");
        if (grade.isEmpty() || grade.getAsInt() < 0) {
            throw sheet.lacks(
                    named == null
                            ? Message.of("course.upload.moodle-column")
                            : Message.of("course.sheet.column", named));
        }
        int[] times = IntStream.range(grade.getAsInt() + 1, sheet.heading().size())
                .filter(column -> cells(sheet, column).allMatch(cell -> cell.equals("-") || WorksheetTimes.isOne(cell)))
                .toArray();
        OptionalInt status = sheet.column("status", "状态", "狀態", "statut", "estado", "stato", "статус", "ステータス");
        return new WorksheetColumns(
                sheet.column("identifier").orElse(0),
                labelled(sheet, () -> nameByPlace(sheet, status, grade.getAsInt()), "full name", "全名", "姓名"),
                status,
                sheet.column("due date", "截止日期", "fälligkeitsdatum"),
                grade.getAsInt(),
                maximum,
                labelled(
                        sheet,
                        () -> times.length == 2 ? OptionalInt.of(times[0]) : OptionalInt.empty(),
                        "last modified (submission)"),
                labelled(sheet, () -> commentsByPlace(sheet, times), "feedback comments", "反馈评语", "反馈意见", "评语"));
    }

    private static OptionalInt labelled(Sheet sheet, Supplier<OptionalInt> byPlace, String... labels) {
        OptionalInt column = sheet.column(labels);
        return column.isPresent() ? column : byPlace.get();
    }

    /** It has one number for everybody, and the grades before it are numbers or empty. */
    private static OptionalInt maximumByPlace(Sheet sheet) {
        return IntStream.range(2, sheet.heading().size())
                .filter(column -> cells(sheet, column).distinct().count() == 1
                        && cells(sheet, column).allMatch(NUMBER.asMatchPredicate())
                        && cells(sheet, column - 1)
                                .allMatch(cell ->
                                        cell.isEmpty() || NUMBER.matcher(cell).matches()))
                .max();
    }

    /** Under blind marking the second column is the status, in which most rows are alike. */
    private static OptionalInt nameByPlace(Sheet sheet, OptionalInt status, int grade) {
        boolean differ = grade > 2
                && 2 * cells(sheet, 1).distinct().count() > sheet.rows().size();
        return differ
                        && !status.equals(OptionalInt.of(1))
                        && sheet.column("first name").isEmpty()
                ? OptionalInt.of(1)
                : OptionalInt.empty();
    }

    private static OptionalInt commentsByPlace(Sheet sheet, int[] times) {
        int last = sheet.heading().size() - 1;
        return times.length == 2 && times[1] == last - 1 ? OptionalInt.of(last) : OptionalInt.empty();
    }

    private static Stream<String> cells(Sheet sheet, int column) {
        return sheet.rows().stream().map(row -> row.cell(OptionalInt.of(column)).orElse(""));
    }
}
