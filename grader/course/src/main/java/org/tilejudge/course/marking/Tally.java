package org.tilejudge.course.marking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Message;

/**
 * Sums one student's marks to a grade.
 *
 * @param marks with the overrides of parts in them
 * @param receipt {@code null} if nothing was judged
 */
record Tally(
        InstructorInput input, List<Mark> marks, List<Grade.Adjustment> penalties, Grade.@Nullable Receipt receipt) {

    /** Returns the grade of work that was judged. A doubt leaves it pending, whatever the marks. */
    Grade judged(Message doubt) {
        return doubt.isEmpty() ? gradedOr(Grade.Status.PENDING, doubt) : grade(Grade.Status.PENDING, null, doubt);
    }

    /** Returns a grade that has this status until every part has a mark, or for missing work an override. */
    Grade gradedOr(Grade.Status status, Message why) {
        if (marks.stream().anyMatch(mark -> mark.points() == null)) {
            return grade(status, null, why);
        }
        boolean staysMissing =
                status == Grade.Status.MISSING && input.overrides().isEmpty();
        return grade(staysMissing ? status : Grade.Status.GRADED, sum(), why);
    }

    private Grade grade(Grade.Status status, @Nullable Points points, Message message) {
        List<Verdict> verdicts =
                marks.stream().map(Mark::verdict).filter(Objects::nonNull).toList();
        Verdict verdict = verdicts.isEmpty() ? null : Verdict.overall(verdicts);
        GradeOverride set = input.overrideOf(null).orElse(null);
        if (set == null) {
            return new Grade(input.student(), status, points, verdict, message, marks, penalties, receipt, null);
        }
        AppliedOverride applied = new AppliedOverride(set, points);
        List<Grade.Adjustment> all = new ArrayList<>(penalties);
        all.add(new Grade.Adjustment(applied.reason(), set.points().minus(sum())));
        return new Grade(
                input.student(), Grade.Status.GRADED, set.points(), verdict, message, marks, all, receipt, applied);
    }

    private Points sum() {
        return Grade.sum(marks, penalties);
    }
}
