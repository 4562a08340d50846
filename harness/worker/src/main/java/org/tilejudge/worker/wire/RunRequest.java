package org.tilejudge.worker.wire;

import java.io.IOException;

/** Run this task as if it were the first. */
public record RunRequest(Task task, Budget budget) implements WorkerRequest {

    private static final int TAG = 2;

    static RunRequest read(WireReader in) throws IOException {
        return new RunRequest(Task.read(in), Budget.read(in));
    }

    @Override
    public void write(WireWriter out) {
        task.write(out.integer(TAG));
        budget.write(out);
    }
}
