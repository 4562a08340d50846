package org.tilejudge.view.page;

import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;

/** The style that a verdict is shown in. */
public final class Tones {
    private Tones() {}

    /** Returns the name of its class in the style sheet. */
    public static String of(@Nullable Verdict verdict) {
        if (verdict == null) {
            return "plain";
        }
        return switch (verdict) {
            case AC -> "good";
            case PC -> "mixed";
            default -> "bad";
        };
    }
}
