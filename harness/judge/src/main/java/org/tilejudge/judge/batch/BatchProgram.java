package org.tilejudge.judge.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.internal.auto.RunFinder;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.program.ClassNames;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.CountingSession;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.IsolationStatus;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.judge.internal.search.ObservingSession;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** A solver or heuristic that is ready to run. */
public final class BatchProgram {

    private final String name;
    private final Engine engine;
    private final Program program;
    private final Limits limits;
    private final IsolationStatus status;
    private final RunFinder.@Nullable Found described;

    /** Takes a program that the judge has built. */
    public BatchProgram(
            String name,
            Engine engine,
            Program program,
            Limits limits,
            IsolationStatus status,
            RunFinder.@Nullable Found described) {
        this.described = described;
        this.name = name;
        this.engine = engine;
        this.program = program;
        this.limits = limits;
        this.status = status;
    }

    /** Returns what to call it in a report. */
    public String name() {
        return name;
    }

    /** Returns it under another name. */
    public BatchProgram named(String other) {
        return new BatchProgram(other, engine, program, limits, status, described);
    }

    /** Returns the binary name of the class that is run. */
    public String className() {
        return program.entry().name();
    }

    /** Returns that name without its package and the classes around it. */
    public String simpleClassName() {
        return ClassNames.simple(className());
    }

    boolean isConstructible() {
        return program.classes().constructible().contains(className());
    }

    /** Returns the description that it is called by, if it has one. */
    public Optional<RunDescription> run() {
        return Optional.ofNullable(described).map(RunFinder.Found::run);
    }

    /** Returns the isolation that it runs under. */
    public Isolation isolation() {
        return status.isolation();
    }

    /** Returns what a reader of its results should be told. */
    public List<Message> notes() {
        return Stream.concat(status.notes().stream(), described == null ? Stream.empty() : described.remarks().stream())
                .toList();
    }

    /** Returns a runner whose answers come with their steps, unless the program is too large to be counted. */
    public Optional<BatchRunner> openCounting(Board goal) {
        Limits eased = CountingSession.eased(limits);
        try {
            CountingSession counting = engine.count(program, eased.memory());
            return Optional.of(runner(counting.session(), counting::count, eased, goal, UnaryOperator.identity()));
        } catch (CompileError tooLarge) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an observer, under limits that allow for the hooks. */
    public BatchObserver openObserving(Task.Observe.Extent extent) {
        Limits eased =
                extent == Task.Observe.Extent.WHOLE ? CountingSession.eased(limits) : ObservingSession.eased(limits);
        return new BatchObserver(
                new ObservingSession(engine, program, file -> file, eased.memory(), extent),
                new RunLimits(eased).budget(),
                description().orElse(null));
    }

    /** Returns a meter of live memory for boards with this goal, under limits that allow for its collections. */
    public BatchMemoryMeter openMeasuring(Board goal) {
        Limits eased = CountingSession.eased(limits);
        WorkerSession session = engine.measure(program, eased.memory());
        return new BatchMemoryMeter(
                runner(session, session::runObserved, eased, goal, UnaryOperator.identity()),
                runner(session, request -> program.run(session, request), eased, goal, Task.Measure::new));
    }

    /** Returns a runner for boards with this goal. */
    public BatchRunner open(Board goal) {
        WorkerSession session = engine.open(program, limits.memory());
        return runner(session, request -> program.run(session, request), limits, goal, UnaryOperator.identity());
    }

    private Optional<RunDescription> description() {
        return run().filter(any -> program.entry().kind() == EntryPoint.Kind.PROGRAM);
    }

    private BatchRunner runner(
            WorkerSession session,
            Function<RunRequest, WorkerSession.Observed> worker,
            Limits held,
            Board goal,
            UnaryOperator<Task> wrapper) {
        RunLimits runLimits = new RunLimits(held);
        DescribedCall call = description()
                .map(run -> new DescribedCall(
                        run,
                        runLimits.budget(),
                        request -> worker.apply(new RunRequest(wrapper.apply(request.task()), request.budget()))))
                .orElse(null);
        return new BatchRunner(session, runLimits, goal, call, wrapper);
    }
}
