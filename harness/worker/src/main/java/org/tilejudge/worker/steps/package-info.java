/**
 * Counts the bytecode instructions that run for a submission.
 *
 * <p>A counting worker runs on a rewritten copy of {@code java.base}, of which this package is a part. There, and in
 * the submission, every basic block starts with a call to {@link org.tilejudge.worker.steps.StepCounter}. In any other
 * worker the counter is never switched on, and these classes do nothing.
 *
 * <p>All JDK code that is called from here is itself counted, so it may be called only while the thread is paused.
 */
@NullMarked
package org.tilejudge.worker.steps;

import org.jspecify.annotations.NullMarked;
