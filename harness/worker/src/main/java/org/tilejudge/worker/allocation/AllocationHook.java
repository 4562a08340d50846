package org.tilejudge.worker.allocation;

import org.tilejudge.worker.meter.LiveMemoryMeter;

/** What the judge has a submission call after each instruction that may allocate. */
public final class AllocationHook {
    private AllocationHook() {}

    /** Takes the number of the place in the code. */
    public static void passed(int site) {
        LiveMemoryMeter meter = LiveMemoryMeter.current();
        if (meter != null) {
            meter.passed(site);
        }
    }
}
