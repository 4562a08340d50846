package org.tilejudge.judge.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * Prepares solvers and heuristics for runs on many boards. A submission that doesn't compile is refused with an {@link
 * InputException}.
 *
 *
 */
public final class BatchJudge implements AutoCloseable {

    private final Engine engine;
    private final Limits limits;
    private final ProvidedCode provided;

    /** The limits hold for each board. */
    public BatchJudge(Sandbox sandbox, Limits limits) {
        this(sandbox, limits, ProvidedCode.NONE);
    }

    /** Every submission may use this code. */
    public BatchJudge(Sandbox sandbox, Limits limits, ProvidedCode provided) {
        this.provided = provided;
        this.engine = new Engine(sandbox);
        this.limits = limits;
    }

    /** Prepares a submission's {@code Solver}: the class that is named, or else the one that is found. */
    public BatchProgram solver(Submission submission, @Nullable String className) {
        return prepare(submission, EntryPoint.Kind.SOLVER, className);
    }

    /** Prepares a submission's {@code Heuristic}. */
    public BatchProgram heuristic(Submission submission, @Nullable String className) {
        return prepare(submission, EntryPoint.Kind.HEURISTIC, className);
    }

    @Override
    public void close() {
        engine.close();
    }

    private BatchProgram prepare(Submission submission, EntryPoint.Kind kind, @Nullable String className) {
        EntryPoint.Wanted wanted = EntryPoint.Wanted.of(kind, className != null ? className : submission.entry());
        boolean ours = submission.origin() == Submission.Origin.REFERENCE;
        String name = ours ? submission.name().substring(References.PREFIX.length()) : submission.name();
        try {
            return new BatchProgram(
                    name,
                    engine,
                    engine.build(submission, wanted, provided, Job.Tables.ALLOWED, limits.memory()),
                    limits,
                    engine.isolation(limits.memory()));
        } catch (CompileError e) {
            throw new InputException(Message.of("program.not-runnable", submission.name(), e.reason()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
