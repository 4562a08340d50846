package org.tilejudge.course.grading;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.assignment.Deadline;
import org.tilejudge.course.intake.Arrival;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.course.intake.ClassList;
import org.tilejudge.course.sheet.ByStudent;
import org.tilejudge.course.sheet.Lateness;
import org.tilejudge.course.sheet.SystemRecord;
import org.tilejudge.message.Message;

/**
 * Tells how late attempts are: by the instructor's sheet, or else by Moodle's worksheet, or else by the names.
 *
 * @param sheet {@code null} if the instructor has none
 */
public record Timing(Deadline deadline, @Nullable ByStudent<Lateness> sheet, Map<Person, List<SystemRecord>> records) {

    /** Returns what the instructor's own sheet says of a student. */
    Lateness own(Person student) {
        return sheet == null ? Lateness.UNSAID : sheet.of(student).orElse(Lateness.UNSAID);
    }

    /** Returns the days after any extension. */
    int daysLate(ClassList.Entry entry, Attempt attempt) {
        Lateness said = said(entry);
        Integer byName = byName(attempt);
        int days;
        if (said.days() == null) {
            days = requireNonNullElse(byName, isFlaggedLate(attempt) ? 1 : 0);
        } else {
            // A sheet speaks of the last attempt, and no earlier one can be later than that.
            days = byName == null || attempt.equals(entry.last()) ? said.days() : Math.min(byName, said.days());
        }
        return Math.max(0, days - said.extension());
    }

    /** Tells whether the days are only Canvas's word that it was late. */
    boolean isAGuess(ClassList.Entry entry, Attempt attempt) {
        return isFlaggedLate(attempt) && said(entry).days() == null;
    }

    /** Tells whether an attempt from an earlier download is charged the last one's days, for want of its own. */
    boolean mayBeOvercharged(ClassList.Entry entry, Attempt attempt) {
        return byName(attempt) == null
                && attempt.download() < entry.last().download()
                && daysLate(entry, attempt) > (isFlaggedLate(attempt) ? 1 : 0);
    }

    /**
     * Tells whether lateness costs points and nothing says when this came. Whom the instructor's sheet omits is in
     * time.
     */
    boolean isUntimed(ClassList.Entry entry, Attempt attempt) {
        return deadline.costs()
                && sheet == null
                && byName(attempt) == null
                && !isFlaggedLate(attempt)
                && said(entry).days() == null;
    }

    /** Returns why a student's lateness can't be worked out although a sheet has it, or nothing. */
    Message doubt(ClassList.Entry entry) {
        return recordsOf(entry.student()).stream()
                .filter(record ->
                        !record.unreadTime().isEmpty() && ofTheWork(entry).days() == null)
                .findFirst()
                .map(record -> Message.of("course.attempts.unread-time", record.unreadTime(), record.file()))
                .orElse(Message.NONE);
    }

    List<SystemRecord> recordsOf(Person student) {
        return records.getOrDefault(student, List.of());
    }

    /** A group's work came when it came, so whoever has no time of their own goes by the team-mate who handed it in. */
    private Lateness ofTheWork(ClassList.Entry entry) {
        Lateness own = own(entry.student());
        if (sheet == null || own.days() != null) {
            return own;
        }
        return sheet.byStudent().keySet().stream()
                .filter(other -> entry.last().senders().contains(other.id()))
                .sorted(Comparator.comparing(Person::id))
                .map(this::own)
                .reduce(own, Lateness::over);
    }

    private Lateness said(ClassList.Entry entry) {
        Lateness inSystems =
                recordsOf(entry.student()).stream().map(SystemRecord::lateness).reduce(Lateness.UNSAID, Lateness::over);
        // Moodle's time is that of what came through Moodle, and not of later code that came by mail.
        Attempt last = entry.attempts().stream()
                .filter(Attempt::mayHoldCode)
                .reduce((earlier, later) -> later)
                .orElse(entry.last());
        boolean bypassed = !(last.arrival() instanceof Arrival.InMoodle)
                && entry.attempts().stream().anyMatch(attempt -> attempt.arrival() instanceof Arrival.InMoodle);
        return ofTheWork(entry).over(bypassed ? new Lateness(null, inSystems.extension()) : inSystems);
    }

    private @Nullable Integer byName(Attempt attempt) {
        if (attempt.arrival() instanceof Arrival.At at && deadline.due() != null) {
            return deadline.daysLate(at.time());
        }
        return attempt.arrival() instanceof Arrival.InCanvas canvas && !canvas.late() ? 0 : null;
    }

    private static boolean isFlaggedLate(Attempt attempt) {
        return attempt.arrival() instanceof Arrival.InCanvas canvas && canvas.late();
    }
}
