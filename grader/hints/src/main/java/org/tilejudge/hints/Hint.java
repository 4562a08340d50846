package org.tilejudge.hints;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A likely cause, and why it is thought so.
 *
 * @param evidence an English phrase with numbered gaps, such as <code>{0}</code>, for a view to translate and fill
 * @param values what goes in the gaps; they may hold a submission's own text
 * @param place where to look, or {@code null} if the answers alone show the cause
 */
public record Hint(
        Cause cause,
        String evidence,
        List<String> values,
        @Nullable Place place) {
    /**
     * A line of a submission.
     *
     * @param code the line's text
     */
    public record Place(String file, int line, String code) {}

    static Hint of(Cause cause, String evidence, Object... values) {
        return new Hint(
                cause, evidence, Arrays.stream(values).map(String::valueOf).toList(), null);
    }

    Hint at(@Nullable Place other) {
        return new Hint(cause, evidence, values, other);
    }
}
