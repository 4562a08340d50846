package org.tilejudge.report.page;

import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;

/** The style that a verdict is shown in. */
final class Tones {
    private Tones() {}

    static String of(@Nullable Verdict verdict) {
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
