package org.tilejudge.course.grading;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.marking.Grade;

/** A graded class. */
public record Gradebook(
        Assignment assignment, List<Grade> grades, List<SimilarPair> similarPairs, List<Notice> notices) {
    /** Puts the most pressing notices first. */
    public Gradebook {
        notices = notices.stream().sorted(Comparator.comparing(Notice::kind)).toList();
    }

    /** Returns this with further notices. */
    public Gradebook with(List<Notice> more) {
        return new Gradebook(
                assignment,
                grades,
                similarPairs,
                Stream.concat(notices.stream(), more.stream()).toList());
    }

    /** Returns how many grades have this status. */
    public long count(Grade.Status status) {
        return grades.stream().filter(grade -> grade.status() == status).count();
    }
}
