package org.tilejudge.course.grading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Policy;
import org.tilejudge.course.intake.Arrival;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.marking.Grade;
import org.tilejudge.course.marking.InstructorInput;
import org.tilejudge.course.marking.Marker;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;

/** One student's attempts, and which one counts. */
record Attempts(Course course, ClassList.Entry entry, Marker marker) {

    GradedWork choose() {
        if (entry.attempts().isEmpty()) {
            Message doubt = course.doubts().get(entry.student());
            return new GradedWork(
                    doubt == null
                            ? marker.missing(input())
                            : marker.pending(input(), Message.of("course.mark.not-found", doubt), 0),
                    null,
                    null);
        }
        return course.chosenAttempt(entry)
                .map(chosen -> mark(chosen, Message.NONE))
                .orElseGet(() -> takesBest() ? best() : last());
    }

    List<Notice> notices(GradedWork chosen) {
        Attempt attempt = chosen.attempt();
        if (attempt == null) {
            return List.of();
        }
        List<Notice> notices = new ArrayList<>();
        long different = differentAttempts();
        if (different > 1 && course.chosenAttempt(entry).isEmpty()) {
            notices.add(new Notice(
                    Notice.Kind.ATTEMPTS,
                    entry.student(),
                    Message.of("course.attempts.counts", different, attempt.label(), why(attempt))));
        }
        int days = course.timing().daysLate(entry, attempt);
        if (course.timing().isAGuess(entry, attempt)) {
            notices.add(new Notice(Notice.Kind.LATE, entry.student(), Message.of("course.attempts.late-unknown")));
        } else if (days > 0) {
            notices.add(new Notice(Notice.Kind.LATE, entry.student(), Message.of("course.days-late", days)));
        }
        return notices;
    }

    /**
     * Of team-mates who hand in at once neither is the last, which matters only if their work earns different marks.
     */
    private GradedWork last() {
        List<Attempt> candidates = withCode();
        Attempt latest = candidates.get(candidates.size() - 1);
        Map<Set<String>, Attempt> bySenders = new LinkedHashMap<>();
        candidates.stream()
                .filter(attempt -> attempt.senders().equals(latest.senders())
                        ? attempt.equals(latest)
                        : attempt.competesWith(latest))
                .filter(Attempt::mayHoldCode)
                .forEach(attempt -> bySenders.put(attempt.senders(), attempt));
        List<Attempt> rivals = bySenders.isEmpty() ? List.of(latest) : List.copyOf(bySenders.values());
        Attempt last = rivals.get(rivals.size() - 1);
        GradedWork chosen = mark(
                last,
                course.timing().mayBeOvercharged(entry, last)
                        ? Message.of("course.attempts.earlier-untimed", last.label())
                        : Message.NONE);
        return rivals.stream()
                .filter(rival -> !rival.equals(last) && mayDiffer(mark(rival, Message.NONE), chosen))
                .findFirst()
                .map(rival -> mark(last, Message.of("course.attempts.competing", rival.label(), last.label())))
                .orElse(chosen);
    }

    /** A report that is handed in by itself doesn't take the place of the code. */
    private List<Attempt> withCode() {
        List<Attempt> all = entry.attempts();
        List<Attempt> withCode = all.stream()
                .filter(attempt -> all.size() == 1 || !course.reader().isOnlyDocuments(entry.student(), attempt))
                .toList();
        return withCode.isEmpty() ? all : withCode;
    }

    private GradedWork best() {
        List<Attempt> all = entry.attempts();
        GradedWork best = mark(entry.last(), Message.NONE);
        List<GradedWork> marked = new ArrayList<>(List.of(best));
        // Where the judge itself has failed on one, nobody knows yet which is best.
        for (int index = all.size() - 2; index >= 0 && !judgeFailed(best); index--) {
            GradedWork earlier = mark(all.get(index), Message.NONE);
            marked.add(earlier);
            best = judgeFailed(earlier) || worth(earlier) > worth(best) ? earlier : best;
        }
        for (Attempt earlier : all) {
            if (course.timing().mayBeOvercharged(entry, earlier)
                    && worth(mark(earlier, 0, Message.NONE)) > worth(best)) {
                return mark(
                        requireNonNull(best.attempt()), Message.of("course.attempts.earlier-untimed", earlier.label()));
            }
        }
        return unlessOneIsOpen(best, marked);
    }

    /** An attempt that couldn't be read or run may be worth more, unless the best has lost nothing. */
    private GradedWork unlessOneIsOpen(GradedWork best, List<GradedWork> all) {
        Grade grade = best.feedback().grade();
        boolean lostNothing = grade.adjustment().hundredths() >= 0
                && grade.marks().stream()
                        .allMatch(mark ->
                                !mark.part().isJudged() || mark.part().points().equals(mark.points()));
        if (lostNothing || isOpen(best)) {
            return best;
        }
        return all.stream()
                .filter(Attempts::isOpen)
                .map(other -> requireNonNull(other.attempt()))
                .filter(other -> other.mayHoldCode() && withCode().contains(other))
                .findFirst()
                .map(other -> mark(requireNonNull(best.attempt()), Message.of("course.attempts.open", other.label())))
                .orElse(best);
    }

    private GradedWork mark(Attempt attempt, Message doubt) {
        return mark(
                attempt,
                course.timing().daysLate(entry, attempt),
                doubt.and(course.timing().doubt(entry)));
    }

    private GradedWork mark(Attempt attempt, int daysLate, Message doubt) {
        if (attempt.files().isEmpty()) {
            return new GradedWork(
                    marker.pending(input(), Message.of("course.intake.no-file", attempt.label()), daysLate),
                    attempt,
                    null);
        }
        Submission submission;
        try {
            submission = course.reader().read(entry.student(), attempt);
        } catch (InputException e) {
            if (InputErrors.isDiskFull(e)) {
                throw e;
            }
            return new GradedWork(marker.unreadable(input(), e.reason(), daysLate), attempt, null);
        }
        Feedback feedback = marker.mark(input(), submission, daysLate, doubt);
        // What the compiler misses may be in a file that we can't open.
        Message unread = feedback.grade().marks().stream().anyMatch(mark -> mark.verdict() == Verdict.CE)
                ? course.reader().unreadCode(attempt)
                : Message.NONE;
        return new GradedWork(
                unread.isEmpty() ? feedback : marker.mark(input(), submission, daysLate, doubt.and(unread)),
                attempt,
                submission);
    }

    /** A later download may repeat an earlier one's files, and team-mates may each hand in the same. */
    private long differentAttempts() {
        return entry.attempts().size() == 1
                ? 1
                : withCode().stream()
                        .map(attempt ->
                                course.reader().digest(entry.student(), attempt).orElse(attempt.label()))
                        .distinct()
                        .count();
    }

    private Message why(Attempt counts) {
        if (takesBest()) {
            return Message.of("course.attempts.best");
        }
        if (counts.arrival() instanceof Arrival.At || counts.arrival() instanceof Arrival.InCanvas) {
            return Message.of("course.attempts.last");
        }
        return entry.attempts().stream()
                                .filter(other -> other.download() == counts.download())
                                .count()
                        == 1
                ? Message.of("course.attempts.last-download")
                : Message.of("course.attempts.last-by-name");
    }

    private InstructorInput input() {
        return course.input(entry.student());
    }

    private boolean takesBest() {
        return course.assignment().policy().attempts() == Policy.Attempts.BEST;
    }

    private static boolean judgeFailed(GradedWork chosen) {
        return chosen.feedback().grade().verdict() == Verdict.JE;
    }

    private static long worth(GradedWork chosen) {
        return chosen.submission() == null
                ? -1
                : chosen.feedback().grade().soFar().hundredths();
    }

    /** Tells whether a part that the judge marks has no points yet. */
    private static boolean isOpen(GradedWork work) {
        return work.feedback().grade().marks().stream()
                .anyMatch(mark -> mark.part().isJudged() && mark.points() == null);
    }

    private static boolean mayDiffer(GradedWork rival, GradedWork chosen) {
        return worth(rival) != worth(chosen) || (isOpen(rival) && !isOpen(chosen));
    }
}
