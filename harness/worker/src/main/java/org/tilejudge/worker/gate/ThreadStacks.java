package org.tilejudge.worker.gate;

/** Bounds the stacks that a submission's threads ask for. */
public final class ThreadStacks {

    /** Plain java honours any size, but a stack is memory that the heap's limit doesn't see. */
    private static final long MOST_BYTES = 256L << 20;

    private ThreadStacks() {}

    /** Returns the stack size that a thread gets when it asks for this one. */
    public static long stackSize(long wanted) {
        return Math.min(wanted, MOST_BYTES);
    }
}
