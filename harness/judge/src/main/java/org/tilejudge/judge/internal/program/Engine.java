package org.tilejudge.judge.internal.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.bytecode.AllocationHookWriter;
import org.tilejudge.judge.internal.bytecode.CountingJdk;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.judge.internal.sandbox.IdleWorkers;
import org.tilejudge.judge.internal.sandbox.IsolationStatus;
import org.tilejudge.judge.internal.sandbox.Javac;
import org.tilejudge.judge.internal.sandbox.WorkerCache;
import org.tilejudge.judge.internal.sandbox.WorkerKind;
import org.tilejudge.judge.internal.sandbox.WorkerProcesses;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.SubmissionCode;

/** Builds programs and runs them: the machinery under the judge and the lab. Any number of threads may share it. */
public final class Engine implements AutoCloseable {

    private final Sandbox sandbox;
    private final WorkerCache cache;
    private final Javac javac;
    private final WorkerProcesses workers;
    private final Toolchain tools;
    private final @Nullable IdleWorkers idle;

    /** Starts no process yet. */
    public Engine(Sandbox sandbox) {
        this.sandbox = sandbox;
        try {
            this.cache = WorkerCache.open();
        } catch (IOException e) {
            throw new UncheckedIOException("can't write the worker's jar; set TILEJUDGE_CACHE to a writable folder", e);
        }
        this.javac = new Javac(cache);
        this.workers = new WorkerProcesses(cache, sandbox == Sandbox.JVM ? Isolation.JVM : Isolation.OS);
        this.tools = new Toolchain(javac);
        this.idle = null;
    }

    private Engine(Engine other, @Nullable IdleWorkers idle) {
        this.sandbox = other.sandbox;
        this.cache = other.cache;
        this.javac = other.javac;
        this.workers = other.workers;
        this.tools = other.tools;
        this.idle = idle;
    }

    /** Returns an empty store of workers, for {@link #sharing}. */
    public IdleWorkers idleWorkers() {
        return new IdleWorkers(workers);
    }

    /** Returns a view for one submission, whose sessions hand their workers on. It needn't be closed. */
    public Engine sharing(IdleWorkers shared) {
        return new Engine(this, shared);
    }

    /** Returns a view for code that is not the submission's. It needn't be closed. */
    public Engine unshared() {
        return new Engine(this, null);
    }

    /** Starts the compiler now. */
    public void expectSources() {
        try {
            javac.prepare();
        } catch (IOException again) {
            // The first build meets the same fault, and has a caller to tell.
            return;
        }
    }

    /**
     * Compiles and guards a submission, while a worker for this memory limit boots.
     *
     * @throws IOException if the compiler fails through no fault of the submission
     */
    public Program build(
            Submission submission, EntryPoint.Wanted wanted, ProvidedCode provided, Job.Tables tables, Size memory)
            throws CompileError, IOException {
        workers.prepare(WorkerKind.EXACT, memory);
        return new ProgramBuilder(submission, wanted, provided, tools).build(tables);
    }

    /**
     * Lists the {@code Solver}s and programs that {@link #build} would take by name.
     *
     * @throws CompileError if there is none
     * @throws InputException if the likeliest needs a class of which there are copies that differ
     */
    public Entries entries(Submission submission, ProvidedCode provided) throws CompileError, IOException {
        return entries(submission, provided, List.of(EntryPoint.Kind.SOLVER, EntryPoint.Kind.PROGRAM));
    }

    /** Lists the classes of these kinds in the same way. */
    public Entries entries(Submission submission, ProvidedCode provided, List<EntryPoint.Kind> kinds)
            throws CompileError, IOException {
        return new ProgramBuilder(submission, new EntryPoint.Wanted(kinds, null, ""), provided, tools).entries();
    }

    /** Compiles and guards a submission for a problem's unit tests, while a worker with JUnit boots. */
    public Program build(Submission submission, Question.UnitTests asked, Problem problem, Job.Tables tables)
            throws CompileError, IOException {
        workers.prepare(WorkerKind.TESTER, problem.limits().memory());
        try {
            return new UnitProgramBuilder(asked, problem.provided(), tools).build(submission, tables);
        } finally {
            workers.status(WorkerKind.TESTER, problem.limits().memory());
        }
    }

    /** Compiles a submission and the stubs of the API that it is to have. */
    public ApiProgramBuilder.Built build(Submission submission, Question.Api asked, ProvidedCode provided)
            throws CompileError, IOException {
        return new ApiProgramBuilder(asked, provided).build(submission, tools);
    }

    /**
     * Returns the isolation that workers get.
     *
     * @throws BadInputException if bubblewrap is required and doesn't work
     * @throws IOException if no worker can start
     */
    public IsolationStatus isolation(Size memory) throws IOException {
        IsolationStatus isolation = workers.status(WorkerKind.EXACT, memory);
        if (sandbox == Sandbox.OS && isolation.isolation() != Isolation.OS) {
            throw BadInputException.of(Message.of("sandbox.os-unavailable", isolation.obstacle()));
        }
        return isolation;
    }

    /** Opens a series of runs, for one thread. */
    public WorkerSession open(Program program, Size memory) {
        return open(program.code().tests().classes().isEmpty() ? WorkerKind.EXACT : WorkerKind.TESTER, program, memory);
    }

    /** Opens a series of short runs whose time is not judged. */
    public WorkerSession observe(Program program, Size memory) {
        return open(WorkerKind.OBSERVER, program, memory);
    }

    /** Opens a series of counted runs. The first call on a JDK takes some seconds, to write its counting patch. */
    public CountingSession count(Program program, Size memory) throws CompileError, IOException {
        CountingJdk jdk = CountingJdk.open(cache.countingPatch());
        workers.prepare(WorkerKind.COUNTER, memory);
        try {
            SubmissionCode code =
                    program.withClasses(jdk.count(program.code().classes())).code();
            return new CountingSession(
                    new WorkerSession(workers, WorkerKind.COUNTER, null, code, memory), program.needsOwnJvm());
        } catch (UnusableClassException e) {
            throw new CompileError(Message.reasonOf(e));
        }
    }

    /** Opens a series of runs that can measure live memory. */
    public WorkerSession measure(Program program, Size memory) {
        workers.prepare(WorkerKind.MEASURER, memory);
        return new WorkerSession(
                workers,
                WorkerKind.MEASURER,
                null,
                program.withClasses(AllocationHookWriter.hooked(program.code().classes()))
                        .code(),
                memory);
    }

    @Override
    public void close() {
        try (cache;
                workers) {
            javac.close();
        }
    }

    private WorkerSession open(WorkerKind kind, Program program, Size memory) {
        return new WorkerSession(workers, kind, program.needsOwnJvm() ? null : idle, program.reusable(), memory);
    }
}
