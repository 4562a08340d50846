package org.tilejudge.lab;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;

/**
 * Where experiments run. A submission that doesn't compile is a {@link InputException} here.
 *
 * <pre>{@code
 * try (Lab lab = new Lab(Sandbox.AUTO, Limits.DEFAULT)) {
 *     Certificate certificate = Certifier.everyBoard(goal).certify(lab.solver(References.named("paper"), null),
 * Progress.NONE); } }</pre>
 */
public final class Lab implements AutoCloseable {

    private final Engine engine;
    private final Limits limits;

    /** The limits hold for each board. */
    public Lab(Sandbox sandbox, Limits limits) {
        this.engine = new Engine(sandbox);
        this.limits = limits;
    }

    /** Readies a submission's {@code Solver}: the class that is named, or else the one that is found. */
    public Subject solver(Submission submission, @Nullable String className) {
        return subject(submission, EntryPoint.Kind.SOLVER, className);
    }

    /** Readies a submission's {@code Heuristic}. */
    public Subject heuristic(Submission submission, @Nullable String className) {
        return subject(submission, EntryPoint.Kind.HEURISTIC, className);
    }

    @Override
    public void close() {
        engine.close();
    }

    private Subject subject(Submission submission, EntryPoint.Kind kind, @Nullable String className) {
        EntryPoint.Wish wish = new EntryPoint.Wish(List.of(kind), className != null ? className : submission.entry());
        boolean ours = submission.origin() == Submission.Origin.REFERENCE;
        String name = ours ? submission.name().substring(References.PREFIX.length()) : submission.name();
        try {
            return new Subject(
                    name,
                    engine,
                    engine.build(submission, wish, Job.Tables.ALLOWED, limits.memory()),
                    limits,
                    engine.setting(limits.memory()));
        } catch (CompileError e) {
            throw new InputException(submission.name() + " can't be run: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
