package org.tilejudge.judge.internal.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.worker.ChildMain;
import org.tilejudge.worker.wire.SubmissionCode;

/** Hands out workers that have never run anything, and boots the next while the last one runs. */
public final class WorkerProcesses implements AutoCloseable {

    /** The parts of an assignment take turns, each with a memory limit of its own. */
    private static final int MOST_SPARES = 4;

    private final WorkerCache cache;
    private final Launcher launcher;
    private final Kind kind;

    /**
     * Its threads never end before it is closed, because bubblewrap kills a worker when the thread that started it
     * ends.
     */
    private final ExecutorService boots =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), Ticker.daemons("tilejudge-boot"));

    private final Set<WorkerProcess> alive = new HashSet<>();
    private final Map<Size, Spare> spares = new LinkedHashMap<>();
    private int taken;
    private boolean closed;
    private volatile @Nullable Jvm lastBooted;

    private interface Kind {
        Jvm withLimit(Size memory) throws IOException;
    }

    private record Spare(Size memory, Future<WorkerProcess> worker) {}

    /** Starts none yet. */
    public WorkerProcesses(WorkerCache cache, Isolation wanted) {
        this(cache, new Launcher(cache, wanted), Jvm::worker);
    }

    private WorkerProcesses(WorkerCache cache, Launcher launcher, Kind kind) {
        this.cache = cache;
        this.launcher = launcher;
        this.kind = kind;
    }

    /** Returns a further pool under the same isolation, whose workers are quicker but can't hold the whole limit. */
    public WorkerProcesses largeYoung() {
        return new WorkerProcesses(cache, launcher, Jvm::largeYoung);
    }

    /** Returns a further pool under the same isolation, for short runs that are watched. */
    public WorkerProcesses observing() {
        return new WorkerProcesses(cache, launcher, Jvm::observer);
    }

    /** Returns a further pool under the same isolation, whose workers count steps. */
    public WorkerProcesses counting() {
        return new WorkerProcesses(cache, launcher, memory -> Jvm.counter(memory, cache.countingPatch()));
    }

    /** Returns a further pool under the same isolation, whose workers have JUnit ready. */
    public WorkerProcesses testing() {
        return new WorkerProcesses(cache, launcher, Jvm::tester);
    }

    /** Returns a further pool under the same isolation, whose workers can measure live memory quickly. */
    public WorkerProcesses measuring() {
        return new WorkerProcesses(cache, launcher, Jvm::measurer);
    }

    /** Sees to it that a worker for this memory limit is on its way. */
    public synchronized void prepare(Size memory) {
        spare(memory);
    }

    /** Returns the isolation that workers get, which may take booting one for this memory limit. */
    public IsolationStatus status(Size memory) throws IOException {
        if (launcher.status().isEmpty()) {
            await(spare(memory));
        }
        return launcher.status().orElseThrow();
    }

    /** Opens a series of runs of one submission. */
    public WorkerSession open(SubmissionCode code, Size memory) {
        return new WorkerSession(this, this, null, code, memory);
    }

    WorkerProcess take(Size memory) throws IOException {
        Spare next;
        synchronized (this) {
            next = spare(memory);
            spares.remove(memory);
            // A judge that needs only one worker shouldn't share its cores with a second.
            if (++taken > 1) {
                spare(memory);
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
        if (lastBooted != null && !lastBooted.role().equals(ChildMain.COUNTER)) {
            cache.train(
                    lastBooted.role().equals(ChildMain.TESTER)
                            ? Jvm.tester(Limits.DEFAULT.memory())
                            : Jvm.worker(Limits.DEFAULT.memory()));
        }
    }

    private synchronized Spare spare(Size memory) {
        if (closed) {
            throw new IllegalStateException("the judge is closed");
        }
        Spare spare = spares.get(memory);
        if (spare == null) {
            Spare evicted = spares.size() < MOST_SPARES
                    ? null
                    : spares.remove(spares.keySet().iterator().next());
            spare = new Spare(memory, boots.submit(() -> boot(memory, evicted)));
            spares.put(memory, spare);
        }
        return spare;
    }

    private WorkerProcess boot(Size memory, @Nullable Spare evicted) throws IOException {
        if (evicted != null) {
            discard(await(evicted));
        }
        Jvm jvm = kind.withLimit(memory);
        WorkerProcess worker = launcher.boot(jvm);
        lastBooted = jvm;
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
        spares.remove(failed.memory(), failed);
    }
}
