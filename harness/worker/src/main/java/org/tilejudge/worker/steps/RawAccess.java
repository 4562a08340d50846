package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * Operations that Java source cannot express. In the rewritten JDK, each call of these is replaced by a field access or
 * an {@code Unsafe} call.
 */
final class RawAccess {

    private RawAccess() {}

    /** A field that is added to {@code Thread}: the steps left until it must report. */
    static native long stepsLeft(Thread thread);

    static native void stepsLeft(Thread thread, long stepsLeft);

    /** A field that is added to {@code Thread}. */
    static native @Nullable ThreadSteps threadSteps(Thread thread);

    static native void threadSteps(Thread thread, ThreadSteps threadSteps);

    /** The first word of an object, where HotSpot keeps its identity hash. */
    static native long header(Object object, long offset);

    static native boolean swapHeader(Object object, long offset, long expected, long header);
}
