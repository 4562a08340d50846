package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * What Java can't say. In the rewritten JDK, each call of these is replaced by a field access or an {@code Unsafe}
 * call.
 */
final class Raw {

    private Raw() {}

    /** A field that is added to {@code Thread}: the steps left until it must report. */
    static native long fuel(Thread thread);

    static native void fuel(Thread thread, long fuel);

    /** A field that is added to {@code Thread}. */
    static native @Nullable Tank tank(Thread thread);

    static native void tank(Thread thread, Tank tank);

    /** The first word of an object, where HotSpot keeps its identity hash. */
    static native long header(Object object, long offset);

    static native boolean swapHeader(Object object, long offset, long expected, long header);
}
