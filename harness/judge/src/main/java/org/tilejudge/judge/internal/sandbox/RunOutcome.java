package org.tilejudge.judge.internal.sandbox;

import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Usage;

/**
 * What happened in one run, before any verdict.
 *
 * @param calls how often the driver got as far as calling {@code main} or {@code solve}
 */
public record RunOutcome(Ending ending, Usage usage, String stdout, String stderr, int calls) {}
