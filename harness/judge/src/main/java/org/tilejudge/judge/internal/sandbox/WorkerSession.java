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

/** One submission's runs. They share a worker for as long as it stays clean, and no other submission ever gets it. */
public final class WorkerSession implements AutoCloseable {

    private static final int MOST_OBSERVATIONS = 1000;

    private final WorkerProcesses workers;
    private final SubmissionCode code;
    private final Size memory;
    private @Nullable WorkerProcess worker;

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

    WorkerSession(WorkerProcesses workers, SubmissionCode code, Size memory) {
        this.workers = workers;
        this.code = code;
        this.memory = memory;
    }

    /** Runs a request. A worker that dies, or can't be had, is an ending like any other. */
    public RunOutcome run(RunRequest request) {
        return runObserved(request).run();
    }

    /** Runs a request as {@link #run} does, and keeps what the worker observed. */
    public Observed runObserved(RunRequest request) {
        boolean reused = worker != null;
        Observed first = observe(request);
        Ending.Kind kind = first.run().ending().kind();
        // An earlier test may have broken a JDK class's initialiser, or something outside may have killed the worker.
        return kind == Ending.Kind.BROKEN || (kind == Ending.Kind.UNLINKED && reused) ? observe(request) : first;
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

    /** Runs a request once, whatever becomes of the worker. */
    public RunOutcome attempt(RunRequest request, Consumer<Observation> observer) {
        try {
            WorkerProcess current = worker != null ? worker : workers.take(memory);
            worker = current;
            RunOutcome run = current.run(code, request, observer);
            if (current.isSpent()) {
                retireWorker();
            }
            return run;
        } catch (IOException e) {
            return new RunOutcome(Ending.of(Ending.Kind.BROKEN, Message.reasonOf(e)), Usage.NONE, "", "", 0);
        }
    }

    /** Runs a request once, and keeps what the worker observed. */
    public Observed observe(RunRequest request) {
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
