package org.tilejudge.course.grading;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * How submissions are read.
 *
 * @param piles one for each download
 * @param exceptions the students whose sources are in another encoding than the class's
 */
public record SubmissionReader(
        List<Pile> piles, Charset encoding, Map<Person, Charset> exceptions, InputLimits limits) {

    /** Reads an attempt, which must hold some code. */
    Submission read(Person student, Attempt attempt) {
        Submission submission = readAnything(student, attempt);
        if (!hasCode(submission)) {
            throw new InputException(Message.of("course.intake.no-code", attempt.label()));
        }
        return submission;
    }

    /** Tells whether an attempt certainly has no code, as when a report is handed in by itself. */
    boolean isOnlyDocuments(Person student, Attempt attempt) {
        try {
            return !attempt.files().isEmpty() && !hasCode(readAnything(student, attempt));
        } catch (InputException unreadable) {
            return false;
        }
    }

    /** Returns what may be code in an attempt and was not read, or nothing. */
    Message unreadCode(Attempt attempt) {
        return piles.get(attempt.download()).unreadCode(attempt.label(), attempt.files(), limits);
    }

    /** Returns an attempt's hash, if it can be read. */
    Optional<String> digest(Person student, Attempt attempt) {
        try {
            return Optional.of(read(student, attempt).digest());
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    private Submission readAnything(Person student, Attempt attempt) {
        return piles.get(attempt.download())
                .read(attempt.label(), attempt.files(), exceptions.getOrDefault(student, encoding), limits);
    }

    private static boolean hasCode(Submission submission) {
        return !submission.sources().isEmpty()
                || submission.files().keySet().stream().anyMatch(name -> name.endsWith(".class"));
    }
}
