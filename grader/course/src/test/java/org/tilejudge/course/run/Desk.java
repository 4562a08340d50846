package org.tilejudge.course.run;

import java.util.List;
import org.tilejudge.course.Notice;
import org.tilejudge.course.Person;
import org.tilejudge.course.decision.Decision;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.decision.StoredAttempt;
import org.tilejudge.course.decision.StoredStudent;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.marking.LineComment;
import org.tilejudge.exercise.Points;
import org.tilejudge.support.Progress;

/** A term whose report has a rubric, graded and then opened as the marking desk opens it. */
final class Desk implements AutoCloseable {
    static final String ASSIGNMENT =
            Term.ASSIGNMENT + "  report: {points: 20, rubric: {Method: 8, Figures: 12, Too long: -3}}\n";

    final GradingRun run;
    final LiveGrades grades;

    Desk(Term term, String... downloads) {
        if (downloads.length > 0) {
            term.grade(downloads);
        }
        run = term.open();
        grades = new LiveGrades(run, Progress.NONE);
    }

    static Decision.PartMark mark(String points, String... ticks) {
        return new Decision.PartMark(
                "report", List.of(ticks), points.isEmpty() ? null : Points.parseSigned(points), "");
    }

    /** Decides as somebody who has seen everything, on a student's team or with no id on the class. */
    LoggedDecision decide(String id, Decision decision) {
        return decide(id, decision, new LiveGrades.Author("first", Integer.MAX_VALUE));
    }

    LoggedDecision decide(String id, Decision decision, LiveGrades.Author author) {
        int number = grades.decide(id.isEmpty() ? List.of() : grades.teamOf(student(id)), decision, author);
        return grades.course().decisions().numbered(number).orElseThrow();
    }

    Decision comment(String id, String text) {
        List<StoredAttempt> work = grades.course().workOf(student(id));
        return new Decision.CodeComment(work.get(work.size() - 1), new LineComment("Main.java", 1, "", text));
    }

    List<String> commentsOn(String id) {
        return grades.course().commentsOn(student(id)).stream()
                .map(LineComment::text)
                .toList();
    }

    /** Says that a student's last attempt is another's. */
    LoggedDecision move(String from, String to) {
        Attempt last = grades.course().classList().entryOf(student(from)).last();
        return decide("", new Decision.FileMatch(grades.course().stored(last), StoredStudent.of(student(to))));
    }

    Person student(String id) {
        return run.named(id).get(0);
    }

    String points() {
        return Term.points(grades.book());
    }

    List<String> notices(Notice.Kind kind) {
        return Term.notices(grades.book(), kind);
    }

    @Override
    public void close() {
        run.close();
    }
}
