package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import org.tilejudge.judge.Size;

/** How a worker's JVM is set up. {@link Jvm} has the options. */
public enum WorkerKind {
    /** Its heap is the memory limit. */
    EXACT,
    /** Quicker, but it can't hold the whole limit. */
    LARGE_YOUNG,
    /** For short runs that are watched. */
    OBSERVER,
    /** It has JUnit ready. */
    TESTER,
    /** The same, but cheaper on light tests, slower on heavy ones, and unable to hold the whole limit. */
    QUICK_TESTER,
    /** It counts steps. */
    COUNTER,
    /** It measures live memory quickly. */
    MEASURER;

    /** Below this limit, a larger young generation would save too little to pay for the runs that outgrow it. */
    private static final Size LEAST_FOR_LARGE_YOUNG = Size.mib(64);

    /** Returns the kind to try first, where this one would have the last word. */
    WorkerKind firstChoice(Size memory) {
        if (memory.bytes() < LEAST_FOR_LARGE_YOUNG.bytes()) {
            return this;
        }
        return switch (this) {
            case EXACT -> LARGE_YOUNG;
            case TESTER -> QUICK_TESTER;
            default -> this;
        };
    }

    Jvm jvm(Size memory, WorkerCache cache) throws IOException {
        return switch (this) {
            case EXACT -> Jvm.worker(memory);
            case LARGE_YOUNG -> Jvm.largeYoung(memory);
            case OBSERVER -> Jvm.worker(memory).withQuickCompiler();
            case TESTER -> Jvm.worker(memory).withJUnit();
            case QUICK_TESTER -> Jvm.largeYoung(memory).withJUnit().withQuickCompiler();
            case COUNTER -> Jvm.counter(memory, cache.countingPatch());
            case MEASURER -> Jvm.measurer(memory);
        };
    }
}
