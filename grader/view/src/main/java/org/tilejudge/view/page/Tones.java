package org.tilejudge.view.page;

import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Screen;

/** The style that a verdict is shown in. */
public final class Tones {
    private Tones() {}

    /** Returns the name of its class in the style sheet. */
    public static String of(@Nullable Verdict verdict) {
        return Texts.word(verdict == null ? Screen.Tone.PLAIN : Screen.Tone.of(verdict));
    }
}
