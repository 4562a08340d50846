package org.tilejudge.judge;

import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;

/** How to call programs that don't read and print as their problem states. */
public sealed interface RunMode permits RunMode.Auto, RunDescription {
    /**
     * The judge finds each program's description, on boards of its own. A job for which it finds none is refused.
     *
     * @param goal the one that a program must solve for, or {@code null} if it may have its own
     */
    record Auto(@Nullable Board goal) implements RunMode {}
}
