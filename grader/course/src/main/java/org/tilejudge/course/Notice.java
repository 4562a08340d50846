package org.tilejudge.course;

import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/**
 * Something that needs the instructor's attention. No student sees it.
 *
 * @param student whom it is about, or {@code null} if it is about a file or the whole class
 */
public record Notice(Kind kind, @Nullable Person student, Message message) {
    /** What is the matter, the most pressing first. */
    public enum Kind {
        SETUP,
        PENDING,
        NO_RUN,
        UNREADABLE,
        UNMATCHED,
        STRAY,
        CHANGED,
        OVERRIDE,
        SAME_ALGORITHM,
        OTHER_ALGORITHM,
        TABLE,
        NO_WORK,
        NOT_RUN,
        FORBIDDEN,
        ZERO,
        STRUCTURE,
        NEAR_LIMIT,
        RUN,
        GROUP,
        ATTEMPTS,
        LATE,
        EXCUSED,
        MISSING;

        /** Returns a heading for it. */
        public Message label() {
            return Message.of("course.notice." + Texts.word(this));
        }
    }
}
