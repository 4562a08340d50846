package org.tilejudge.judge.local;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/**
 * What a worker made of one request about unit tests.
 *
 * @param tested {@code null} if JUnit didn't get to the end
 * @param board the one that the test was on when it ended, or empty
 */
record UnitRun(
        RunOutcome outcome, Observation.@Nullable Tested tested, List<Observation.FoundTest> found, String board) {
    static final int MOST_TESTS = 1000;

    /** A test that fails sooner than this can't have failed for a worker's slowness, even by a clock of its own. */
    private static final Duration AT_ONCE = Duration.ofMillis(50);

    /** From here on, the optimising compiler saves more than it costs. */
    private static final Duration HEAVY = Duration.ofSeconds(1);

    /**
     * JUnit's caches may keep an earlier test's classes alive, so running out of memory counts only in a new worker.
     */
    static UnitRun of(WorkerSession session, Task.Unit task, Limits limits) {
        boolean reused = session.hasWorker();
        boolean provisional = session.isProvisional();
        UnitRun run = once(session, task, limits);
        if (provisional && !run.standsInAnyWorker(limits)) {
            session.decideFromNowOn();
            return of(session, task, limits);
        }
        if (run.outcome.usage().cpu().compareTo(HEAVY) > 0) {
            session.decideFromNowOn();
        }
        boolean again = WorkerSession.mayBeTheWorkersFault(run.outcome, reused)
                || (reused && run.outcome.ending().kind() == Ending.Kind.OUT_OF_MEMORY);
        return again ? once(session, task, limits) : run;
    }

    /** Tells whether JUnit's word stands, and is this. */
    boolean is(Observation.Tested.Outcome wanted) {
        Ending.Kind kind = outcome.ending().kind();
        return tested != null
                && tested.outcome() == wanted
                && (kind == Ending.Kind.FINISHED || kind == Ending.Kind.LOST_A_THREAD);
    }

    private boolean standsInAnyWorker(Limits limits) {
        Duration cpu = outcome.usage().cpu();
        boolean inTime = cpu.compareTo(limits.time()) <= 0 && outcome.ending().kind() != Ending.Kind.OUT_OF_MEMORY;
        return inTime
                && (is(Observation.Tested.Outcome.PASSED)
                        || is(Observation.Tested.Outcome.NEEDS_STEPS)
                        || cpu.compareTo(AT_ONCE) < 0);
    }

    private static UnitRun once(WorkerSession session, Task.Unit task, Limits limits) {
        List<Observation.FoundTest> found = new ArrayList<>();
        AtomicReference<Observation.@Nullable Tested> tested = new AtomicReference<>();
        StringBuilder board = new StringBuilder();
        RunOutcome outcome = session.attempt(new RunRequest(task, new RunLimits(limits).budget()), heard -> {
            if (heard instanceof Observation.FoundTest test && found.size() <= MOST_TESTS) {
                found.add(test);
            } else if (heard instanceof Observation.Tested end) {
                tested.compareAndSet(null, end);
            } else if (heard instanceof Observation.OnBoard turn) {
                board.replace(0, board.length(), turn.board());
            }
        });
        return new UnitRun(outcome, tested.get(), found, board.toString());
    }
}
