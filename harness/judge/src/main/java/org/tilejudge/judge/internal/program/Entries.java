package org.tilejudge.judge.internal.program;

import java.util.List;
import org.tilejudge.message.Message;

/**
 * What a submission could start.
 *
 * @param runnable its {@code Solver}s and then its programs, the likeliest first, and at least one. An IDE's untouched
 *     sample is among them only if there is nothing else
 * @param broken the compiler's errors for the likeliest of those that can't be built, or which of its copies
 *     differ, or {@link Message#NONE}
 * @param mayMeanBroken whether one that doesn't compile may be the one that is meant, so that a build that names no
 *     class fails
 */
public record Entries(List<EntryPoint> runnable, Message broken, boolean mayMeanBroken) {}
