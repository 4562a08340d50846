package org.tilejudge.worker.steps;

import org.jspecify.annotations.Nullable;

/**
 * One thread's count. While it is paused its fuel stays at 0, so that the submission's next step is seen and ends the
 * pause.
 */
final class Tank {

    private final Thread thread;
    /** {@code null} for the worker's own threads. */
    private final @Nullable StepProfile ledger;

    private long spent;
    private long granted;
    private long saved;
    private int pauses;

    private Tank(Thread thread, @Nullable StepProfile ledger) {
        this.thread = thread;
        this.ledger = ledger;
    }

    /** A thread that has no tank yet was started by the submission. */
    static Tank current() {
        Thread thread = Thread.currentThread();
        Tank tank = Raw.tank(thread);
        return tank != null ? tank : fit(thread, StepProfile.current());
    }

    static Tank fit(Thread thread, @Nullable StepProfile ledger) {
        Tank tank = new Tank(thread, ledger);
        Raw.tank(thread, tank);
        if (ledger != null) {
            tank.pause();
            ledger.add(tank);
            tank.resume();
        }
        return tank;
    }

    boolean isCounting() {
        return ledger != null && pauses == 0;
    }

    boolean hasEnded() {
        return thread.getState() == Thread.State.TERMINATED;
    }

    long steps() {
        return spent + granted - (pauses > 0 ? saved : Raw.fuel(thread));
    }

    int pauses() {
        return pauses;
    }

    void pause() {
        if (ledger != null && pauses++ == 0) {
            saved = Raw.fuel(thread);
            Raw.fuel(thread, 0);
        }
    }

    void pauseToInitialise() {
        if (ledger != null && pauses == 0) {
            ledger.cold = true;
        }
        pause();
    }

    void resume() {
        if (pauses > 0 && --pauses == 0) {
            Raw.fuel(thread, saved);
        }
    }

    /** The submission's own code is never free, whoever called it, and however the last pause was left. */
    void refillOwn(int steps) {
        if (pauses > 0) {
            pauses = 0;
            Raw.fuel(thread, saved - steps);
        }
        if (Raw.fuel(thread) < 0) {
            refill();
        }
    }

    void refill() {
        if (ledger == null || pauses > 0) {
            Raw.fuel(thread, ledger == null ? Fuel.PLENTY : 0);
            return;
        }
        long burnt = granted - Raw.fuel(thread);
        spent += burnt;
        granted = 0;
        saved = 0;
        pauses = 1;
        try {
            granted = ledger.report(burnt);
        } finally {
            // Also after a stack overflow in there, which the submission could catch.
            pauses = 0;
            Raw.fuel(thread, granted);
        }
    }
}
