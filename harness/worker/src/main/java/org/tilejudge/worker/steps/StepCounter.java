package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls. Each thread counts down a grant of steps, and takes the slow path only when that runs out.
 * The JIT compiler is told to inline the public methods and none of the others.
 */
public final class StepCounter {

    /** More steps than any run can take. */
    static final long UNLIMITED = Long.MAX_VALUE / 2;

    /** Off while the JVM boots, when there is no current thread yet. */
    static boolean on;

    private StepCounter() {}

    /** A block begins. */
    public static void charge(int steps) {
        if (on) {
            Thread thread = Thread.currentThread();
            RawAccess.stepsLeft(thread, RawAccess.stepsLeft(thread) - steps);
        }
    }

    /** A block of the JDK begins that returns or loops, so the grant is checked here and is never overrun by much. */
    public static void chargeAndCheck(int steps) {
        charge(steps);
        if (on && RawAccess.stepsLeft(Thread.currentThread()) < 0) {
            renewGrant();
        }
    }

    /** A block of the submission's begins that is entered from outside, calls, returns or loops. */
    public static void chargeSubmission(int steps) {
        charge(steps);
        if (RawAccess.stepsLeft(Thread.currentThread()) < 0) {
            renewGrantInSubmission(steps);
        }
    }

    /** This many elements are about to be allocated or copied. */
    public static void elements(int length) {
        chargeAndCheck(length < 0 ? 0 : length);
    }

    /** An array has been cloned. */
    public static void cloned(Object array) {
        chargeAndCheck(java.lang.reflect.Array.getLength(array));
    }

    /** An array of arrays has been allocated. */
    public static void allocated(Object array) {
        chargeNested(array);
    }

    /** A string constant is about to be used. It outlives the run, so whether its hash is cached must not show. */
    @SuppressWarnings("ReturnValueIgnored")
    public static void constant(String text) {
        Thread thread = Thread.currentThread();
        long stepsLeft = RawAccess.stepsLeft(thread);
        try {
            RawAccess.stepsLeft(thread, UNLIMITED);
            text.hashCode();
        } finally {
            RawAccess.stepsLeft(thread, stepsLeft);
        }
    }

    /** Work begins that isn't the submission's, such as loading or linking. Pauses nest. */
    public static void pause() {
        if (on) {
            ThreadSteps.current().pause();
        }
    }

    /** The static initialiser of a JDK class begins. */
    public static void pauseToInitialise() {
        if (on) {
            ThreadSteps.current().pauseToInitialise();
        }
    }

    /** The work that was paused for is over. */
    public static void resume() {
        if (on) {
            ThreadSteps.current().resume();
        }
    }

    /** Returns how many pauses are open, before a call that may run the submission's code and so end them. */
    public static int pauses() {
        return on ? ThreadSteps.current().pauses() : 0;
    }

    /** That call is back, and the work that was paused for goes on. */
    public static void pauseAgain(int pauses) {
        for (int open = pauses(); open < pauses; open++) {
            pause();
        }
    }

    private static void renewGrant() {
        ThreadSteps.current().renewGrant();
    }

    private static void renewGrantInSubmission(int steps) {
        ThreadSteps.current().renewGrantInSubmission(steps);
    }

    private static void chargeNested(@Nullable Object array) {
        if (array != null) {
            cloned(array);
        }
        if (array instanceof Object[] rows) {
            for (int row = 0; row < rows.length && rows[row] != null; row++) {
                chargeNested(rows[row]);
            }
        }
    }
}
