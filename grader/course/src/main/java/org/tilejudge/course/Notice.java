package org.tilejudge.course;

import org.jspecify.annotations.Nullable;

/**
 * Something that needs the instructor's attention. No student sees it.
 *
 * @param student whom it is about, or {@code null} if it is about a file or the whole class
 */
public record Notice(Kind kind, @Nullable Person student, String message) {
    /** What is the matter, the most pressing first. */
    public enum Kind {
        SETUP("Set-up"),
        PENDING("Pending"),
        UNREADABLE("Can't be read"),
        UNMATCHED("Not matched"),
        STRAY("Not graded"),
        OVERRIDE("Override"),
        SAME_ALGORITHM("One algorithm twice"),
        TABLE("Shipped table"),
        NO_WORK("No work"),
        NOT_RUN("Not run"),
        STRUCTURE("Structure"),
        NEAR_LIMIT("Near a limit"),
        ATTEMPTS("Several attempts"),
        LATE("Late"),
        MISSING("Nothing handed in");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        /** Returns a heading for it. */
        public String label() {
            return label;
        }
    }
}
