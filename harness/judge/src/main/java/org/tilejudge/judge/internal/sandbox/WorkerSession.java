package org.tilejudge.judge.internal.sandbox;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Usage;

/**
 * One submission's runs. They share a worker for as long as it stays clean, and no other submission ever gets it.
 *
 * <p>It starts with the quickest kind of worker that may do. Where that can't decide a run, it goes over to the kind
 * that was asked for, and stays there.
 */
public final class WorkerSession implements AutoCloseable {

    private static final int MOST_OBSERVATIONS = 1000;

    private final WorkerProcesses workers;
    private final WorkerKind deciding;
    private final @Nullable IdleWorkers idle;
    private final SubmissionCode code;
    private WorkerProcesses.Model model;
    private @Nullable WorkerProcess worker;
    private boolean inherited;

    /** A run, and its first thousand observations in their order. */
    public record Observed(RunOutcome run, List<Observation> heard) {
        /** Returns the observations of one kind. */
        public <T extends Observation> List<T> all(Class<T> kind) {
            return heard.stream().filter(kind::isInstance).map(kind::cast).toList();
        }

        /** Returns the steps of a counted run, unless the worker died. */
        public Optional<Observation.StepReport> stepReport() {
            return all(Observation.StepReport.class).stream().findFirst();
        }
    }

    /**
     * Starts no worker yet.
     *
     * @param idle has the submission's earlier workers and gets this session's, unless it is {@code null}
     */
    public WorkerSession(
            WorkerProcesses workers, WorkerKind kind, @Nullable IdleWorkers idle, SubmissionCode code, Size memory) {
        this.workers = workers;
        this.deciding = kind;
        this.idle = idle;
        this.code = code;
        this.model = WorkerProcesses.Model.firstFor(kind, memory);
        this.worker = idle == null ? null : idle.take(model);
        this.inherited = worker != null;
    }

    /** Runs a request, and again if the worker may be at fault. One that dies is an ending like any other. */
    public Observed runObserved(RunRequest request) {
        boolean reused = worker != null;
        Observed first = observe(request);
        return mayBeTheWorkersFault(first.run(), reused) ? observe(request) : first;
    }

    /** Something outside may have killed the worker, or an earlier test may have broken a JDK class's initialiser. */
    public static boolean mayBeTheWorkersFault(RunOutcome run, boolean workerWasUsed) {
        Ending.Kind kind = run.ending().kind();
        return kind == Ending.Kind.BROKEN || (kind == Ending.Kind.UNLINKED && workerWasUsed);
    }

    /** Waits for a worker now. If there is none to be had, the first run says why. */
    public void boot() {
        try {
            current();
        } catch (IOException again) {
            return;
        }
    }

    /** Tells whether the next run will share a worker with the last. */
    public boolean hasWorker() {
        return worker != null;
    }

    /** Tells whether the next run gets a quicker kind of worker than was asked for. */
    public boolean isProvisional() {
        return model.kind() != deciding;
    }

    /** Gives all later runs the kind of worker that was asked for. */
    public void decideFromNowOn() {
        if (isProvisional()) {
            close();
            model = new WorkerProcesses.Model(deciding, model.memory());
        }
    }

    @Override
    public void close() {
        if (idle != null && worker != null) {
            idle.put(model, worker);
            worker = null;
        }
        retireWorker();
    }

    /** Ends the present worker. A later run gets a new one. */
    public void retireWorker() {
        if (worker != null) {
            workers.discard(worker);
        }
        worker = null;
        inherited = false;
    }

    /** Runs a request once, whatever becomes of the worker. Running out of memory counts only at a second attempt. */
    public RunOutcome attempt(RunRequest request, Consumer<Observation> observer) {
        try {
            WorkerProcess current = current();
            RunOutcome run = current.run(code, request, observer);
            if (current.isSpent()) {
                retireWorker();
            }
            if (run.ending().kind() == Ending.Kind.OUT_OF_MEMORY) {
                decideFromNowOn();
            }
            return run;
        } catch (IOException e) {
            return new RunOutcome(Ending.of(Ending.Kind.BROKEN, Message.reasonOf(e)), Usage.NONE, "", "", 0);
        }
    }

    /** Runs a request, and keeps what the worker observed. Only an exact heap of its own can find it out of memory. */
    public Observed observe(RunRequest request) {
        boolean isExact = !isProvisional() && !inherited;
        Observed first = once(request);
        return isExact || first.run().ending().kind() != Ending.Kind.OUT_OF_MEMORY ? first : once(request);
    }

    private WorkerProcess current() throws IOException {
        if (worker == null) {
            worker = workers.take(model);
        }
        return worker;
    }

    private Observed once(RunRequest request) {
        List<Observation> heard = new ArrayList<>();
        RunOutcome run = attempt(request, observation -> {
            if (observation instanceof Observation.Searched) {
                heard.removeIf(Observation.Searched.class::isInstance);
                heard.add(observation);
            } else if (heard.size() < MOST_OBSERVATIONS || observation instanceof Observation.StepReport) {
                heard.add(observation);
            }
        });
        return new Observed(run, List.copyOf(heard));
    }
}
