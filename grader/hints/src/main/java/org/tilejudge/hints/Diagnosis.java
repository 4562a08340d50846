package org.tilejudge.hints;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What probing a submission showed.
 *
 * @param smallest the nearest board that was seen to fail, or {@code null} if none did
 * @param hints the causes of what failed, the costliest first
 * @param warnings causes that were seen, and have cost nothing yet
 * @param divergence {@code null} unless there is a reference to match, and the search was seen to leave it
 */
public record Diagnosis(
        @Nullable Counterexample smallest,
        List<Hint> hints,
        List<Hint> warnings,
        @Nullable Divergence divergence) {

    /** There is nothing to say. */
    public static final Diagnosis NONE = new Diagnosis(null, List.of(), List.of(), null);

    /** Copies the lists. */
    public Diagnosis {
        hints = List.copyOf(hints);
        warnings = List.copyOf(warnings);
    }

    /** Returns it with what a survey adds. */
    public Diagnosis and(Survey survey) {
        List<Hint> further = survey.warnings().stream()
                .filter(warning -> hints.stream().noneMatch(hint -> hint.cause() == warning.cause()))
                .toList();
        return new Diagnosis(smallest, hints, further, survey.divergence().orElse(null));
    }
}
