package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;

/** Hands out workers that have never run anything, and boots the next while the last one runs. */
public final class WorkerProcesses implements AutoCloseable {

    /** The parts of an assignment take turns, each with a memory limit of its own. */
    private static final int MOST_SPARES = 8;

    private final WorkerCache cache;
    private final Launcher launcher;

    /**
     * Its threads never end before it is closed, because bubblewrap kills a worker when the thread that started it
     * ends.
     */
    private final ExecutorService boots =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), Ticker.daemons("tilejudge-boot"));

    private final Set<WorkerProcess> alive = new HashSet<>();
    private final Map<Model, Spare> spares = new LinkedHashMap<>();
    private final Set<Model> taken = new HashSet<>();
    private final Set<String> booted = ConcurrentHashMap.newKeySet();
    private boolean closed;

    /** All that tells one unused worker from another. */
    record Model(WorkerKind kind, Size memory) {

        /** Returns the model that a session starts with, where this kind has the last word. */
        static Model firstFor(WorkerKind kind, Size memory) {
            return new Model(kind.firstChoice(memory), memory);
        }
    }

    private record Spare(Model model, Future<WorkerProcess> worker) {}

    /** Starts none yet. */
    public WorkerProcesses(WorkerCache cache, Isolation wanted) {
        this.cache = cache;
        this.launcher = new Launcher(cache, wanted);
    }

    /** Sees to it that the worker that a session would start with is on its way. */
    public synchronized void prepare(WorkerKind kind, Size memory) {
        spare(Model.firstFor(kind, memory));
    }

    /** Returns the isolation that workers get, which may take booting the one that a session would start with. */
    public IsolationStatus status(WorkerKind kind, Size memory) throws IOException {
        if (launcher.status().isEmpty()) {
            await(spare(Model.firstFor(kind, memory)));
        }
        return launcher.status().orElseThrow();
    }

    WorkerProcess take(Model model) throws IOException {
        Spare next;
        synchronized (this) {
            next = spare(model);
            spares.remove(model);
            // A judge that needs only one worker shouldn't share its cores with a second.
            if (!taken.add(model)) {
                spare(model);
            }
        }
        return await(next);
    }

    synchronized void discard(WorkerProcess worker) {
        alive.remove(worker);
        worker.close();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            alive.forEach(WorkerProcess::close);
            boots.shutdown();
        }
        Jvm usual = Jvm.worker(Limits.DEFAULT.memory());
        Stream.of(usual, usual.withJUnit())
                .filter(jvm -> booted.contains(jvm.role()))
                .forEach(cache::train);
    }

    private synchronized Spare spare(Model model) {
        if (closed) {
            throw new IllegalStateException("the judge is closed");
        }
        Spare spare = spares.get(model);
        if (spare == null) {
            Spare evicted = spares.size() < MOST_SPARES
                    ? null
                    : spares.remove(spares.keySet().iterator().next());
            spare = new Spare(model, boots.submit(() -> boot(model, evicted)));
            spares.put(model, spare);
        }
        return spare;
    }

    private WorkerProcess boot(Model model, @Nullable Spare evicted) throws IOException {
        if (evicted != null) {
            discard(await(evicted));
        }
        Jvm jvm = model.kind.jvm(model.memory, cache);
        WorkerProcess worker = launcher.boot(jvm);
        booted.add(jvm.role());
        synchronized (this) {
            alive.add(worker);
            if (closed) {
                worker.close();
            }
        }
        return worker;
    }

    private WorkerProcess await(Spare awaited) throws IOException {
        try {
            return awaited.worker().get();
        } catch (ExecutionException e) {
            forget(awaited);
            throw new JudgeFaultException(Message.reasonOf(requireNonNullElse(e.getCause(), e)), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFaultException(Message.of("sandbox.interrupted"), e);
        }
    }

    /** One failed boot must not fail every later job. */
    private synchronized void forget(Spare failed) {
        spares.remove(failed.model(), failed);
    }
}
