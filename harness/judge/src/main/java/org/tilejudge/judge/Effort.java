package org.tilejudge.judge;

import org.jspecify.annotations.Nullable;

/**
 * A test's work in steps: bytecode instructions, which are the same on every machine with the same JDK.
 *
 * @param steps {@code null} if the counted run didn't get to its end or to the step limit
 * @param referenceSteps the reference's on the same boards, or {@code null} if there is none or it failed
 * @param efficiency from 0 to 1, or {@code null} if there is no reference to go by
 */
public record Effort(
        @Nullable Long steps,
        @Nullable Long referenceSteps,
        @Nullable Double efficiency) {

    /** For a test that wasn't counted. */
    public static final Effort UNKNOWN = new Effort(null, null, null);

    /** At this many times the reference's steps, efficiency reaches 0. */
    private static final double WORST_RATIO = 1000;

    /** Returns 1 at the reference's count or below, and a third less for each tenfold. */
    public static double efficiency(long steps, long referenceSteps) {
        double ratio = (double) steps / Math.max(1, referenceSteps);
        return ratio <= 1 ? 1 : Math.max(0, 1 - Math.log(ratio) / Math.log(WORST_RATIO));
    }
}
