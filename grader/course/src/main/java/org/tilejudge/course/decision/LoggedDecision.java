package org.tilejudge.course.decision;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A decision, with who made it and when.
 *
 * @param number its place in the log, from 1
 * @param at in UTC, as ISO 8601 writes it; this and the marker are empty where they aren't known
 * @param students whom it is about; nobody if it is about the class
 * @param work all that they had handed in then
 */
public record LoggedDecision(
        int number,
        String marker,
        String at,
        List<StoredStudent> students,
        List<StoredAttempt> work,
        Decision decision) {
    /** Refuses a file in which something has been made {@code null}. */
    public LoggedDecision {
        Stream.of(marker, at, students, work, decision).forEach(Objects::requireNonNull);
    }

    /** Returns the attempts that it goes with, should they turn out to be somebody else's. */
    List<StoredAttempt> goesWith() {
        if (decision instanceof Decision.CodeComment comment) {
            return List.of(comment.attempt());
        }
        return decision instanceof Decision.PartMark || decision instanceof Decision.ClassChoice ? work : List.of();
    }
}
