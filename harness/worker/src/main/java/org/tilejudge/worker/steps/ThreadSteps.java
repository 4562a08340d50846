package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * One thread's count. While it is paused its {@code stepsLeft} stays at 0, so that the submission's next step is seen
 * and ends the pause.
 */
final class ThreadSteps {

    private final Thread thread;
    /** {@code null} for the worker's own threads. */
    private final @Nullable StepProfile profile;

    private long spent;
    private long granted;
    private long saved;
    private int pauses;

    private ThreadSteps(Thread thread, @Nullable StepProfile profile) {
        this.thread = thread;
        this.profile = profile;
    }

    /** A thread that has no count yet was started by the submission. */
    static ThreadSteps current() {
        Thread thread = Thread.currentThread();
        ThreadSteps threadSteps = RawAccess.threadSteps(thread);
        return threadSteps != null ? threadSteps : attach(thread, StepProfile.current());
    }

    static ThreadSteps attach(Thread thread, @Nullable StepProfile profile) {
        ThreadSteps threadSteps = new ThreadSteps(thread, profile);
        RawAccess.threadSteps(thread, threadSteps);
        if (profile != null) {
            threadSteps.pause();
            profile.add(threadSteps);
            threadSteps.resume();
        }
        return threadSteps;
    }

    boolean isCounting() {
        return profile != null && pauses == 0;
    }

    boolean hasEnded() {
        return thread.getState() == Thread.State.TERMINATED;
    }

    long steps() {
        return spent + granted - (pauses > 0 ? saved : RawAccess.stepsLeft(thread));
    }

    int pauses() {
        return pauses;
    }

    void pause() {
        if (profile != null && pauses++ == 0) {
            saved = RawAccess.stepsLeft(thread);
            RawAccess.stepsLeft(thread, 0);
        }
    }

    void pauseToInitialise() {
        if (profile != null && pauses == 0) {
            profile.cold = true;
        }
        pause();
    }

    void resume() {
        if (pauses > 0 && --pauses == 0) {
            RawAccess.stepsLeft(thread, saved);
        }
    }

    /** The submission's own code is never free, whoever called it, and however the last pause was left. */
    void renewGrantInSubmission(int steps) {
        if (pauses > 0) {
            pauses = 0;
            RawAccess.stepsLeft(thread, saved - steps);
        }
        if (RawAccess.stepsLeft(thread) < 0) {
            renewGrant();
        }
    }

    void renewGrant() {
        if (profile == null || pauses > 0) {
            RawAccess.stepsLeft(thread, profile == null ? StepCounter.UNLIMITED : 0);
            return;
        }
        long taken = granted - RawAccess.stepsLeft(thread);
        spent += taken;
        granted = 0;
        saved = 0;
        pauses = 1;
        try {
            granted = profile.report(taken);
        } finally {
            // Also after a stack overflow in there, which the submission could catch.
            pauses = 0;
            RawAccess.stepsLeft(thread, granted);
        }
    }
}
