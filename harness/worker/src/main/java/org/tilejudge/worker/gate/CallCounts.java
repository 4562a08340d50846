package org.tilejudge.worker.gate;

/** Where a unit test asks how often methods were called, each of them starts by counting itself here. */
public final class CallCounts {
    private static long[] counts = new long[0];

    private CallCounts() {}

    /** The method with this number has been called. */
    public static void count(int method) {
        counts[method]++;
    }

    /** Returns the calls of the method with this number. */
    public static long of(int method) {
        return counts[method];
    }

    /** Starts a run with this many methods. */
    public static void reset(int methods) {
        counts = new long[methods];
    }
}
