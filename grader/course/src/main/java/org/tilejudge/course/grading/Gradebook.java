package org.tilejudge.course.grading;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Grade;

/** A graded class, and what that changes. */
public record Gradebook(
        Assignment assignment,
        List<Grade> grades,
        List<SimilarPair> similarPairs,
        List<Notice> notices,
        List<GradeChange> changes) {

    /** Puts the most pressing notices first, and the lowered grades. */
    public Gradebook {
        notices = notices.stream().sorted(Comparator.comparing(Notice::kind)).toList();
        changes = changes.stream()
                .sorted(Comparator.comparing(GradeChange::direction))
                .toList();
    }

    /** Returns this with further notices and changes. */
    public Gradebook with(List<Notice> moreNotices, List<GradeChange> moreChanges) {
        return new Gradebook(
                assignment,
                grades,
                similarPairs,
                Stream.concat(notices.stream(), moreNotices.stream()).toList(),
                Stream.concat(changes.stream(), moreChanges.stream()).toList());
    }

    /** Returns how many grades have this status. */
    public long count(Grade.Status status) {
        return grades.stream().filter(grade -> grade.status() == status).count();
    }
}
