package org.tilejudge.course.grading;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** One student's attempts: how late each is, and which one counts. */
record Attempts(Course course, ClassList.Entry entry, Marker marker) {
    /** The attempt is {@code null} if there was none, and the submission also if it can't be read. */
    record Chosen(
            Feedback feedback,
            @Nullable Attempt attempt,
            @Nullable Submission submission) {}

    Chosen choose() {
        List<Attempt> all = entry.attempts();
        if (all.isEmpty()) {
            return new Chosen(marker.missing(course.input(entry.student())), null, null);
        }
        Chosen best = mark(last());
        // Where the judge itself has failed on one, nobody knows yet which is best.
        for (int index = all.size() - 2; index >= 0 && takesBest() && !failed(best); index--) {
            Chosen earlier = mark(all.get(index));
            best = failed(earlier) || worth(earlier) > worth(best) ? earlier : best;
        }
        return best;
    }

    List<Notice> notices(Chosen chosen) {
        Attempt attempt = chosen.attempt;
        List<Notice> notices = new ArrayList<>();
        if (attempt != null && entry.attempts().size() > 1) {
            Message why = takesBest()
                    ? Message.of("course.attempts.best")
                    : attempt.time() == null
                            ? Message.of("course.attempts.last-by-name")
                            : Message.of("course.attempts.last");
            notices.add(new Notice(
                    Notice.Kind.ATTEMPTS,
                    entry.student(),
                    Message.of("course.attempts.counts", entry.attempts().size(), attempt.label(), why)));
        }
        if (attempt != null && attempt.markedLate() && said().days() == null) {
            notices.add(new Notice(Notice.Kind.LATE, entry.student(), Message.of("course.attempts.late-unknown")));
        } else if (attempt != null && daysLate(attempt) > 0) {
            notices.add(
                    new Notice(Notice.Kind.LATE, entry.student(), Message.of("course.days-late", daysLate(attempt))));
        }
        return notices;
    }

    private Chosen mark(Attempt attempt) {
        InstructorInput input = course.input(entry.student());
        Submission submission;
        try {
            submission = course.reader().read(entry.student(), attempt);
        } catch (InputException e) {
            return new Chosen(marker.unreadable(input, e.reason()), attempt, null);
        }
        return new Chosen(marker.mark(input, submission, daysLate(attempt)), attempt, submission);
    }

    private int daysLate(Attempt attempt) {
        int byName = attempt.time() != null
                ? course.assignment().policy().deadline().daysLate(attempt.time())
                : attempt.markedLate() ? 1 : 0;
        Integer bySheet = said().days();
        // The sheet speaks of the last attempt, and no earlier one can be later than that.
        int days = bySheet == null
                ? byName
                : attempt.equals(last()) || attempt.time() == null ? bySheet : Math.min(byName, bySheet);
        return Math.max(0, days - said().extension());
    }

    private Lateness said() {
        return course.lateness().of(entry.student()).orElse(Lateness.UNSAID);
    }

    private Attempt last() {
        return entry.attempts().get(entry.attempts().size() - 1);
    }

    private boolean takesBest() {
        return course.assignment().policy().attempts() == Policy.Attempts.BEST;
    }

    private static boolean failed(Chosen chosen) {
        return chosen.feedback.grade().verdict() == Verdict.JE;
    }

    private static long worth(Chosen chosen) {
        return chosen.submission == null ? -1 : chosen.feedback.grade().soFar().hundredths();
    }
}
