package org.tilejudge.judge.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.internal.auto.RunFinder;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Entries;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.reason.Reasons;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/**
 * Prepares solvers and heuristics for runs on many boards. A submission that doesn't compile is refused with an {@link
 * InputException}.
 */
public final class BatchJudge implements AutoCloseable {

    private final Engine engine;
    private final Limits limits;
    private final ProvidedCode provided;

    private interface Build<T> {
        T run() throws CompileError, IOException;
    }

    /** The limits hold for each board, and every submission may use the provided code. */
    public BatchJudge(Sandbox sandbox, Limits limits, ProvidedCode provided) {
        this.provided = provided;
        this.engine = new Engine(sandbox);
        this.limits = limits;
    }

    /** Prepares a submission's {@code Solver}: the class that is named, or else the one that is found. */
    public BatchProgram solver(Submission submission, @Nullable String className) {
        return prepare(submission, EntryPoint.Wanted.of(EntryPoint.Kind.SOLVER, chosen(submission, className)), null);
    }

    /**
     * Prepares a program that is called as a description says, which is found first if need be.
     *
     * @param usualGoal has the boards' shape
     */
    public BatchProgram described(Submission submission, @Nullable String className, RunMode mode, Board usualGoal) {
        RunFinder.Found found = mode instanceof RunDescription given
                ? new RunFinder.Found(given, List.of())
                : built(
                        submission,
                        () -> new RunFinder(engine, submission, provided, limits)
                                .find(className, (RunMode.Auto) mode, usualGoal));
        return prepare(
                DescribedCall.withoutFilesOf(found.run(), submission),
                EntryPoint.Wanted.by(found.run(), className, ""),
                found);
    }

    /** Prepares a submission's {@code Heuristic}. */
    public BatchProgram heuristic(Submission submission, @Nullable String className) {
        return prepare(
                submission, EntryPoint.Wanted.of(EntryPoint.Kind.HEURISTIC, chosen(submission, className)), null);
    }

    /** Prepares all of a submission's {@code Solver}s, and refuses one that has none to run. */
    public ProjectClasses solvers(Submission submission) {
        ProjectClasses found = built(submission, () -> all(submission, EntryPoint.Kind.SOLVER));
        if (found.programs().isEmpty()) {
            throw new InputException(Message.join(Message.Separator.CLAUSES, found.leftOut()));
        }
        return found;
    }

    /** Prepares all of a submission's {@code Heuristic}s, of which there may be none. */
    public ProjectClasses heuristics(Submission submission) {
        try {
            return all(submission, EntryPoint.Kind.HEURISTIC);
        } catch (CompileError e) {
            boolean hasNone = e.reason().find(Reasons.NOTHING_TO_RUN).isPresent();
            return new ProjectClasses(List.of(), hasNone ? List.of() : List.of(broken(submission, e.reason())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private ProjectClasses all(Submission submission, EntryPoint.Kind kind) throws CompileError, IOException {
        Entries entries = engine.entries(submission, provided, List.of(kind));
        List<BatchProgram> programs = new ArrayList<>();
        List<Message> leftOut = new ArrayList<>();
        if (!entries.broken().isEmpty()) {
            leftOut.add(broken(submission, entries.broken()));
        }
        for (String name :
                entries.runnable().stream().map(EntryPoint::name).sorted().toList()) {
            BatchProgram program = prepare(submission, EntryPoint.Wanted.of(kind, name), null);
            if (program.isConstructible()) {
                programs.add(program.named(program.simpleClassName()));
            } else {
                leftOut.add(Message.of("judge.left-out.constructor", name));
            }
        }
        return new ProjectClasses(programs, leftOut);
    }

    private static Message broken(Submission submission, Message errors) {
        return Message.of("judge.left-out.broken", submission.name(), errors);
    }

    private static @Nullable String chosen(Submission submission, @Nullable String className) {
        return className != null ? className : submission.entry();
    }

    private BatchProgram prepare(Submission submission, EntryPoint.Wanted wanted, RunFinder.@Nullable Found described) {
        boolean ours = submission.origin() == Submission.Origin.REFERENCE;
        String name = ours ? submission.name().substring(References.PREFIX.length()) : submission.name();
        return built(
                submission,
                () -> new BatchProgram(
                        name,
                        engine,
                        engine.build(submission, wanted, provided, Job.Tables.ALLOWED, limits.memory()),
                        limits,
                        engine.isolation(limits.memory()),
                        described));
    }

    private static <T> T built(Submission submission, Build<T> build) {
        try {
            return build.run();
        } catch (CompileError e) {
            throw new InputException(Message.of("program.not-runnable", submission.name(), e.reason()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
