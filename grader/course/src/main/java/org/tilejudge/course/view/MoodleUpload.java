package org.tilejudge.course.view;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;

/** Moodle's grading worksheet, whose labels are in the site's language. */
public record MoodleUpload(Sheet sheet, int column) implements Upload {
    /** Finds the grade's column: the one that is named, or the one with the English or Chinese label. */
    public static MoodleUpload of(Sheet sheet, @Nullable String named) {
        OptionalInt column = named == null ? sheet.column("grade", "成绩", "评分") : sheet.column(named);
        return new MoodleUpload(
                sheet,
                column.orElseThrow(() -> sheet.lacks(
                        named == null
                                ? Message.of("course.upload.moodle-column")
                                : Message.of("course.sheet.column", named))));
    }

    @Override
    public String fileName() {
        return "moodle-upload.csv";
    }

    @Override
    public Optional<Points> most() {
        return sheet.rows().stream()
                .findFirst()
                .flatMap(row -> row.value(sheet.column("maximum grade", "最高成绩", "最高分"), Points::parse));
    }

    @Override
    public List<String> cells(List<String> downloaded, @Nullable Grade grade) {
        List<String> cells = new ArrayList<>(downloaded);
        if (grade != null) {
            cells.set(column, String.valueOf(grade.points()));
            sheet.column("feedback comments", "反馈评语", "反馈意见", "评语").stream()
                    .filter(comments -> cells.get(comments).isBlank())
                    .forEach(comments -> cells.set(comments, breakdown(grade)));
        }
        return cells;
    }

    /** Moodle shows this as HTML, so it has only ids and numbers. */
    private static String breakdown(Grade grade) {
        Points adjusted = Points.sum(grade.adjustments().stream().map(Grade.Adjustment::change));
        String marks = grade.marks().stream()
                .map(mark -> mark.part().id() + " " + requireNonNullElse(mark.points(), Points.ZERO) + "/"
                        + mark.part().points())
                .collect(joining(", "));
        return adjusted.equals(Points.ZERO)
                ? marks
                : Message.of("course.upload.adjusted", marks, adjusted).english();
    }
}
