package org.tilejudge.worker;

import org.tilejudge.worker.context.RunContext;

/** The group of a submission's threads, which records the exceptions that end them. */
final class SubmissionThreads extends ThreadGroup {

    /** One for all runs, because a group stays in its parent for good. */
    static final SubmissionThreads GROUP = new SubmissionThreads();

    private SubmissionThreads() {
        super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable cause) {
        RunContext.current().loseThread(thread, cause);
        super.uncaughtException(thread, cause);
    }
}
