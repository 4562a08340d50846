package org.tilejudge.worker.wire;

import java.io.IOException;

/** A worker's later requests: run this task in a new class loader. */
public record RunRequest(Task task, Budget budget) implements WireMessage {

    /** Reads the request. */
    public static RunRequest read(WireReader in) throws IOException {
        return new RunRequest(Task.read(in), Budget.read(in));
    }

    @Override
    public void write(WireWriter out) {
        task.write(out);
        budget.write(out);
    }
}
