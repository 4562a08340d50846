package org.tilejudge.course.grading;

import java.nio.charset.Charset;
import java.util.Map;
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
 * @param exceptions the students whose sources are in another encoding than the class's
 */
public record SubmissionReader(Pile pile, Charset encoding, Map<Person, Charset> exceptions, InputLimits limits) {
    /** Reads an attempt, which must hold some code. */
    Submission read(Person student, Attempt attempt) {
        Submission submission =
                pile.read(attempt.label(), attempt.files(), exceptions.getOrDefault(student, encoding), limits);
        if (submission.sources().isEmpty()
                && submission.files().keySet().stream().noneMatch(name -> name.endsWith(".class"))) {
            throw new InputException(Message.of("course.intake.no-code", attempt.label()));
        }
        return submission;
    }
}
