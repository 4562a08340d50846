package org.tilejudge.course.grading;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.intake.Attempt;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Item;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Reads attempts, from any thread. */
public final class SubmissionReader {
    private final List<Pile> piles;
    private final Charset encoding;
    private final Map<Person, Charset> exceptions;
    private final InputLimits limits;
    private final Map<List<Item>, String> checksums = new ConcurrentHashMap<>();

    /**
     * Reads nothing yet.
     *
     * @param piles one for each download
     * @param exceptions the students whose sources are in another encoding than the class's
     */
    public SubmissionReader(List<Pile> piles, Charset encoding, Map<Person, Charset> exceptions, InputLimits limits) {
        this.piles = piles;
        this.encoding = encoding;
        this.exceptions = exceptions;
        this.limits = limits;
    }

    /** Returns the paths of an attempt's files as they came, with the documents and what its archives hold. */
    public List<String> paths(Attempt attempt) {
        return piles.get(attempt.download()).paths(attempt.items(), limits);
    }

    /** Returns the file with one of those paths. */
    public byte[] content(Attempt attempt, String path) {
        return piles.get(attempt.download()).content(attempt.items(), path, limits);
    }

    /** Returns a checksum of all those files. */
    public String checksum(Attempt attempt) {
        return checksums.computeIfAbsent(
                attempt.items(), items -> piles.get(attempt.download()).checksum(items, limits));
    }

    /** Returns the encoding of a student's sources, or with {@code null} the class's. */
    public Charset encodingOf(@Nullable Person student) {
        return student == null ? encoding : exceptions.getOrDefault(student, encoding);
    }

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
        return piles.get(attempt.download()).read(attempt.label(), attempt.files(), encodingOf(student), limits);
    }

    private static boolean hasCode(Submission submission) {
        return !submission.sources().isEmpty()
                || submission.files().keySet().stream().anyMatch(name -> name.endsWith(".class"));
    }
}
