package org.tilejudge.course.marking;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.exercise.Points;
import org.tilejudge.message.Message;

/**
 * An override, and what it stands in place of today.
 *
 * @param hidden the points that there would be without it, or {@code null} if they would be pending
 */
public record AppliedOverride(
        GradeOverride override, @Nullable Points hidden) {

    /** Says what was set, and why. */
    public Message summary() {
        return Message.of("course.override.summary", target(), override.points(), hiddenOrPending(), override.reason());
    }

    /** Says what the student is told. */
    Message reason() {
        return Message.of("course.mark.overridden", override.reason());
    }

    /** Returns why the instructor should look at it again, if they should. */
    Optional<Message> warning(Points most) {
        if (override.points().compareTo(most) > 0) {
            return Optional.of(Message.of("course.override.too-high", target(), override.points(), most));
        }
        if (hidden == null) {
            return Optional.of(Message.of("course.override.hides-pending", target(), override.points()));
        }
        return hidden.equals(override.replaced())
                ? Optional.empty()
                : Optional.of(Message.of("course.override.hides-later", target(), override.points(), hidden));
    }

    private Object target() {
        return requireNonNullElse(override.part(), Message.of("course.override.total"));
    }

    private Object hiddenOrPending() {
        return requireNonNullElse(hidden, Message.of("course.status.pending"));
    }
}
