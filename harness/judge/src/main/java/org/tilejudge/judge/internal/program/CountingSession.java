package org.tilejudge.judge.internal.program;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.RunRequest;

/** A program that has been rewritten to count its steps, with the workers that can run it. For one thread. */
public final class CountingSession implements AutoCloseable {

    /**
     * Below this, what the JDK does only the first time could be a thousandth of the count, and a repeat costs little.
     */
    private static final long LIGHT_STEPS = 5_000_000;

    private static final int SLOWDOWN = 10;
    private static final Duration SLACK = Duration.ofSeconds(5);

    private final WorkerSession session;
    private final boolean needsOwnJvm;

    CountingSession(WorkerSession session, boolean needsOwnJvm) {
        this.session = session;
        this.needsOwnJvm = needsOwnJvm;
    }

    /** Returns limits under which whatever passes the real ones still ends, though counting slows it. */
    public static Limits eased(Limits limits) {
        Duration time =
                Collections.min(List.of(limits.time().multipliedBy(SLOWDOWN).plus(SLACK), Limits.LONGEST));
        long memory = Math.min(2 * limits.memory().bytes(), Limits.LARGEST.bytes());
        return limits.withTime(time).withMemory(new Size(memory));
    }

    /**
     * Counts a run. If the JDK may have done first-time work, it is run again, so that counts don't depend on the order
     * of tests.
     */
    public WorkerSession.Observed count(RunRequest request) {
        WorkerSession.Observed first = once(request);
        boolean doubtful = first.stepReport()
                .filter(report -> report.cold() || report.steps() < LIGHT_STEPS)
                .isPresent();
        boolean again = first.run().ending().kind() == Ending.Kind.BROKEN || (doubtful && session.hasWorker());
        return again ? once(request) : first;
    }

    /** Returns the session, for runs that are batches. */
    public WorkerSession session() {
        return session;
    }

    @Override
    public void close() {
        session.close();
    }

    private WorkerSession.Observed once(RunRequest request) {
        WorkerSession.Observed run = session.observe(request);
        if (needsOwnJvm) {
            session.retireWorker();
        }
        return run;
    }
}
