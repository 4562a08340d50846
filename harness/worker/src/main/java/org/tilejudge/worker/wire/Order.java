package org.tilejudge.worker.wire;

import java.io.IOException;

/** A worker's later requests: run this task in a new class loader. */
public record Order(Task task, Budget budget) implements WireMessage {

    /** Reads the request. */
    public static Order read(WireReader in) throws IOException {
        return new Order(Task.read(in), Budget.read(in));
    }

    @Override
    public void write(WireWriter out) {
        task.write(out);
        budget.write(out);
    }
}
