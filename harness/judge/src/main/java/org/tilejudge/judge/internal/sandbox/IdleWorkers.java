package org.tilejudge.judge.internal.sandbox;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;

/** The clean workers that one submission's earlier jobs have left for its later ones. */
public final class IdleWorkers implements AutoCloseable {

    private final Map<Kind, WorkerProcess> idle = new HashMap<>();
    private boolean closed;

    private record Kind(WorkerProcesses pool, Size memory) {}

    synchronized @Nullable WorkerProcess take(WorkerProcesses pool, Size memory) {
        return idle.remove(new Kind(pool, memory));
    }

    synchronized void put(WorkerProcesses pool, Size memory, WorkerProcess worker) {
        if (closed || idle.putIfAbsent(new Kind(pool, memory), worker) != null) {
            pool.discard(worker);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.forEach((kind, worker) -> kind.pool.discard(worker));
        idle.clear();
    }
}
