package org.tilejudge.course.upload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.grading.GradeChange;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.view.Csv;

/** Puts settled grades in a course system's sheet. Where we have none, or a student is excused, the cell stays. */
public final class UploadFiller {
    private final Upload upload;
    private final Assignment assignment;
    private final Points maximum;

    /** A sheet that is ready, what it changes, and what was wrong with it. */
    public record Filled(String fileName, String csv, List<GradeChange> changes, List<Notice> notices) {}

    /** Refuses a sheet whose maximum is no number. */
    public UploadFiller(Upload upload, Assignment assignment) {
        this.upload = upload;
        this.assignment = assignment;
        try {
            this.maximum = upload.maximum().map(Points::parse).orElse(assignment.points());
        } catch (InputException e) {
            throw new InputException(e.reason().at(upload.sheet().file()), e);
        }
    }

    /** Fills the sheet in. */
    public Filled fill(List<Grade> grades) {
        Map<Person, Sheet.Row> rows =
                upload.rowsOf(grades.stream().map(Grade::student).toList());
        Map<Sheet.Row, Upload.Filling> fillings = new HashMap<>();
        List<GradeChange> changes = new ArrayList<>();
        List<Notice> notices = new ArrayList<>(scaling().stream().toList());
        for (Grade grade : grades) {
            Sheet.Row row = rows.get(grade.student());
            if (grade.points() == null) {
                continue;
            }
            SystemRecord old = row == null ? null : upload.recordOf(row, Deadline.NONE);
            if (old == null || old.isExcused()) {
                Message why = old == null
                        ? Message.of("course.upload.no-row", upload.sheet().fileName())
                        : Message.of("course.absent.excused", old.file());
                notices.add(new Notice(
                        old == null ? Notice.Kind.UNMATCHED : Notice.Kind.EXCUSED,
                        grade.student(),
                        Message.of("course.upload.left-out", upload.fileName(), why)));
                continue;
            }
            Points to = scaled(grade.points());
            Points from = old.points().orElse(null);
            fillings.put(row, new Upload.Filling(grade, to.equals(from) ? old.cell() : written(to)));
            if (!to.equals(from)) {
                changes.add(new GradeChange(grade.student(), upload.system(), old.cell(), from, to, grade.cause()));
            }
        }
        return new Filled(upload.fileName(), Csv.forExcel(upload.lines(fillings)), changes, notices);
    }

    private Optional<Notice> scaling() {
        String key = isScaled() ? "course.upload.scaled" : "course.upload.other-maximum";
        return Optional.of(Message.of(key, upload.sheet().fileName(), maximum, assignment.points()))
                .filter(any -> !maximum.equals(assignment.points()))
                .map(message -> new Notice(Notice.Kind.SETUP, null, message));
    }

    /** A column that is worth nothing takes any points, as extra credit. */
    private boolean isScaled() {
        return maximum.hundredths() > 0 && assignment.points().hundredths() > 0;
    }

    private Points scaled(Points points) {
        return isScaled() ? points.times(maximum.value() / assignment.points().value()) : points;
    }

    /** An importer reads numbers as its own export writes them. */
    private String written(Points points) {
        return upload.maximum().orElse("").contains(",") ? points.toString().replace('.', ',') : points.toString();
    }
}
