package org.tilejudge.judge.internal.sandbox;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The clean workers that one submission's earlier jobs have left for its later ones. */
public final class IdleWorkers implements AutoCloseable {

    private final WorkerProcesses workers;
    private final Map<WorkerProcesses.Model, WorkerProcess> idle = new HashMap<>();
    private boolean closed;

    /** Starts with none. */
    public IdleWorkers(WorkerProcesses workers) {
        this.workers = workers;
    }

    synchronized @Nullable WorkerProcess take(WorkerProcesses.Model model) {
        return idle.remove(model);
    }

    synchronized void put(WorkerProcesses.Model model, WorkerProcess worker) {
        if (closed || idle.putIfAbsent(model, worker) != null) {
            workers.discard(worker);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.values().forEach(workers::discard);
        idle.clear();
    }
}
