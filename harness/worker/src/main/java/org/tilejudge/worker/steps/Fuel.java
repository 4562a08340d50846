package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls. Each thread burns down a number of its own, and only when that runs out does anything
 * slower happen. The JIT compiler is told to inline the public methods and none of the others.
 */
public final class Fuel {

    /** More than any run can burn. */
    static final long PLENTY = Long.MAX_VALUE / 2;

    /** Off while the JVM boots, when there is no current thread yet. */
    static boolean on;

    private Fuel() {}

    /** A block begins. */
    public static void burn(int steps) {
        if (on) {
            Thread thread = Thread.currentThread();
            Raw.fuel(thread, Raw.fuel(thread) - steps);
        }
    }

    /** A block of the JDK begins that returns or loops, so that no call goes far past empty. */
    public static void check(int steps) {
        burn(steps);
        if (on && Raw.fuel(Thread.currentThread()) < 0) {
            refill();
        }
    }

    /** A block of the submission's begins that is entered from outside, calls, returns or loops. */
    public static void own(int steps) {
        burn(steps);
        if (Raw.fuel(Thread.currentThread()) < 0) {
            refillOwn(steps);
        }
    }

    /** This many elements are about to be allocated or copied. */
    public static void elements(int length) {
        check(length < 0 ? 0 : length);
    }

    /** An array has been cloned. */
    public static void cloned(Object array) {
        check(java.lang.reflect.Array.getLength(array));
    }

    /** An array of arrays has been allocated. */
    public static void allocated(Object array) {
        burnNested(array);
    }

    /** A string constant is about to be used. It outlives the run, so whether its hash is cached must not show. */
    @SuppressWarnings("ReturnValueIgnored")
    public static void constant(String text) {
        Thread thread = Thread.currentThread();
        long fuel = Raw.fuel(thread);
        try {
            Raw.fuel(thread, PLENTY);
            text.hashCode();
        } finally {
            Raw.fuel(thread, fuel);
        }
    }

    /** Work begins that isn't the submission's, such as loading or linking. Pauses nest. */
    public static void pause() {
        if (on) {
            Tank.current().pause();
        }
    }

    /** The static initialiser of a JDK class begins. */
    public static void pauseToInitialise() {
        if (on) {
            Tank.current().pauseToInitialise();
        }
    }

    /** The work that was paused for is over. */
    public static void resume() {
        if (on) {
            Tank.current().resume();
        }
    }

    /** Returns how many pauses are open, before a call that may run the submission's code and so end them. */
    public static int pauses() {
        return on ? Tank.current().pauses() : 0;
    }

    /** That call is back, and the work that was paused for goes on. */
    public static void pauseAgain(int pauses) {
        for (int open = pauses(); open < pauses; open++) {
            pause();
        }
    }

    private static void refill() {
        Tank.current().refill();
    }

    private static void refillOwn(int steps) {
        Tank.current().refillOwn(steps);
    }

    private static void burnNested(@Nullable Object array) {
        if (array != null) {
            cloned(array);
        }
        if (array instanceof Object[] rows) {
            for (int row = 0; row < rows.length && rows[row] != null; row++) {
                burnNested(rows[row]);
            }
        }
    }
}
