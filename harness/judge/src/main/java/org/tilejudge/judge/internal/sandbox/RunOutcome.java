package org.tilejudge.judge.internal.sandbox;

import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Usage;

/**
 * What happened in one run, before any verdict.
 *
 * @param calls how often the driver got as far as calling {@code main} or {@code solve}
 * @param answerFile the text of the file that the task asked for, or {@code null} if there was none
 */
public record RunOutcome(
        Ending ending,
        Usage usage,
        String stdout,
        String stderr,
        int calls,
        @Nullable String answerFile) {

    /** Has no answer file. */
    public RunOutcome(Ending ending, Usage usage, String stdout, String stderr, int calls) {
        this(ending, usage, stdout, stderr, calls, null);
    }
}
