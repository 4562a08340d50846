/**
 * Finds out why a submission fails. {@link org.tilejudge.hints.Diagnoser} is the entry point.
 *
 * <p>The boards of {@code ProbeStages} go through the real judge, nearest first, until a stage has a failure. Each
 * {@code BugDetector} then examines the {@code Evidence}, and may run a few more probes or read the {@code
 * ReachableCode}. A detector gives no hint unless its bug explains every answer.
 */
@NullMarked
package org.tilejudge.hints;

import org.jspecify.annotations.NullMarked;
