package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Code;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Order;
import org.tilejudge.worker.wire.Usage;

/** One submission's runs. They share a worker for as long as it stays clean, and no other submission ever gets it. */
public final class Session implements AutoCloseable {

    private final WorkerProcesses workers;
    private final Code code;
    private final Size memory;
    private @Nullable WorkerProcess worker;

    Session(WorkerProcesses workers, Code code, Size memory) {
        this.workers = workers;
        this.code = code;
        this.memory = memory;
    }

    /** Runs an order. A worker that dies, or can't be had, is an ending like any other. */
    public Run run(Order order) {
        boolean reused = worker != null;
        Run run = attempt(order, none -> {});
        Ending.Kind kind = run.ending().kind();
        // An earlier test may have broken a JDK class's initialiser, or something outside may have killed the worker.
        return kind == Ending.Kind.BROKEN || (kind == Ending.Kind.UNLINKED && reused)
                ? attempt(order, none -> {})
                : run;
    }

    /** Tells whether the next run will share a worker with the last. */
    public boolean hasWorker() {
        return worker != null;
    }

    @Override
    public void close() {
        retireWorker();
    }

    /** Ends the present worker. A later run gets a new one. */
    public void retireWorker() {
        if (worker != null) {
            workers.discard(worker);
            worker = null;
        }
    }

    /** Runs an order once, whatever becomes of the worker. */
    public Run attempt(Order order, Consumer<Observation> observer) {
        try {
            WorkerProcess current = worker != null ? worker : workers.take(memory);
            worker = current;
            Run run = current.run(code, order, observer);
            if (current.isSpent()) {
                retireWorker();
            }
            return run;
        } catch (IOException e) {
            return new Run(Ending.of(Ending.Kind.BROKEN, Message.reasonOf(e)), Usage.NONE, "", "", 0);
        }
    }
}
