package org.tilejudge.worker.driver;

import java.nio.ByteBuffer;
import org.tilejudge.worker.wire.Task;

/** Calls a submission, on the run's first thread. */
public interface Driver {

    /** Returns the driver for a task. */
    static Driver of(Task task) {
        if (task instanceof Task.Observe observed) {
            return of(observed.task());
        }
        if (task instanceof Task.Measure measured) {
            return of(measured.task());
        }
        if (task instanceof Task.Solve solve) {
            return new SolverDriver(solve);
        }
        if (task instanceof Task.Search search) {
            return new SearchDriver(search);
        }
        if (task instanceof Task.Estimate estimate) {
            return new EstimateDriver(estimate);
        }
        if (task instanceof Task.Check check) {
            return new CheckDriver(check);
        }
        if (task instanceof Task.Unit unit) {
            return new UnitDriver(unit);
        }
        return new MainDriver((Task.Main) task);
    }

    /** Returns what the submission finds on stdin. */
    default ByteBuffer stdin() {
        return ByteBuffer.allocate(0);
    }

    /** Does the task. Whatever is thrown is the submission's. */
    void drive(SubmissionCaller caller) throws Exception;
}
