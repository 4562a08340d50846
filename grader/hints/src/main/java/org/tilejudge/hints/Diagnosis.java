package org.tilejudge.hints;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What probing a submission showed.
 *
 * @param smallest the nearest board that was seen to fail, or {@code null} if none did
 * @param hints empty unless a cause fits all that was seen
 */
public record Diagnosis(@Nullable Counterexample smallest, List<Hint> hints) {
    /** There is nothing to say. */
    public static final Diagnosis NONE = new Diagnosis(null, List.of());

    /** Copies the list. */
    public Diagnosis {
        hints = List.copyOf(hints);
    }
}
