package org.tilejudge.review.page;

import java.util.List;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decisions;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.Mark;

/** What changes on a student's screen as they are marked. */
public record StudentStatus(DeskPage page, ClassScreen classScreen, Person student) {
    private static final int MOST_HISTORY = 12;

    Grade grade() {
        return classScreen.gradeOf(student);
    }

    List<Mark> manualMarks() {
        return grade().marks().stream()
                .filter(mark -> !mark.part().isJudged() && page.selection().includes(mark.part()))
                .toList();
    }

    MarkForm form(Mark mark) {
        return new MarkForm(page.course(), student, mark.part());
    }

    /** Returns the latest decisions on this student, the last first. */
    List<LoggedDecision> history() {
        Decisions decisions = page.course().decisions();
        return HistoryScreen.latestFirst(decisions)
                .filter(logged -> decisions.studentsOf(logged).contains(student))
                .limit(MOST_HISTORY)
                .toList();
    }
}
