package org.tilejudge.hints;

import org.jspecify.annotations.Nullable;
import org.tilejudge.message.Message;

/**
 * A likely cause of a submission's failures.
 *
 * @param evidence what was seen that points to the cause; its arguments may hold a submission's own text
 * @param place where to look, or {@code null} if the answers alone show the cause
 */
public record Hint(Cause cause, Message evidence, @Nullable Place place) {

    /**
     * A line of a submission.
     *
     * @param code the line's text
     */
    public record Place(String file, int line, String code) {}

    static Hint of(Cause cause, Message evidence) {
        return new Hint(cause, evidence, null);
    }

    Hint at(@Nullable Place other) {
        return new Hint(cause, evidence, other);
    }
}
