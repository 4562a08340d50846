package org.tilejudge.course.view;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * Canvas's gradebook export. Other assignments' columns are left out, so that an upload can't bring back old grades.
 */
public record CanvasUpload(Sheet sheet, int column) implements Upload {
    private static final Pattern ASSIGNMENT = Pattern.compile("(.*) \\(\\d+\\)");

    /** Finds the assignment's column: the one that is named, the only one, or the one with its title. */
    public static CanvasUpload of(Sheet sheet, @Nullable String named, String title) {
        List<String> assignments =
                sheet.heading().stream().filter(ASSIGNMENT.asMatchPredicate()).toList();
        if (sheet.column("id").isEmpty() || assignments.isEmpty()) {
            throw sheet.lacks(Message.of("course.upload.canvas-columns"));
        }
        String wanted = requireNonNullElse(named, title);
        List<String> fitting = assignments.stream()
                .filter(name -> (named == null && assignments.size() == 1)
                        || name.equals(wanted)
                        || ASSIGNMENT.matcher(name).replaceFirst("$1").equalsIgnoreCase(wanted))
                .toList();
        if (fitting.size() != 1) {
            throw new InputException(Message.of(
                    "course.upload.choose-column", sheet.file(), Texts.clip(String.join(", ", assignments), 400)));
        }
        return new CanvasUpload(sheet, sheet.heading().indexOf(fitting.get(0)));
    }

    @Override
    public String fileName() {
        return "canvas-upload.csv";
    }

    @Override
    public Optional<Points> most() {
        return sheet.rows().stream()
                .filter(row -> row.cells().get(0).contains("Points Possible"))
                .findFirst()
                .flatMap(row -> row.value(OptionalInt.of(column), Points::parse));
    }

    @Override
    public List<String> cells(List<String> downloaded, @Nullable Grade grade) {
        int aboutTheStudent = (int) sheet.heading().stream()
                .takeWhile(ASSIGNMENT.asMatchPredicate().negate())
                .count();
        List<String> cells = new ArrayList<>(downloaded.subList(0, aboutTheStudent));
        cells.add(grade == null ? downloaded.get(column) : String.valueOf(grade.points()));
        return cells;
    }
}
