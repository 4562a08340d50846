package org.tilejudge.worker.wire;

/** What a child does when a pipe to its judge breaks. */
public final class JudgeGone {

    private static volatile Runnable cleanUp = () -> {};

    private JudgeGone() {}

    /** Names what to do before halting. No shutdown hook will run, since a submission could make one hang. */
    public static void beforeHalting(Runnable action) {
        cleanUp = action;
    }

    static void halt() {
        try {
            cleanUp.run();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
