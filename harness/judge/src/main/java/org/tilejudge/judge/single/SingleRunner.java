package org.tilejudge.judge.single;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.internal.auto.RunFinder;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.EntryPoint;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** Runs a program on the first test of its job, in the judge's sandbox and under the job's limits. */
public final class SingleRunner implements AutoCloseable {

    private final Engine engine;

    /**
     * What came of a run. Its output is whole, and nobody has checked it.
     *
     * @param verdict AC if it ended by itself within its limits
     * @param explanation why it didn't
     */
    public record Ran(
            Verdict verdict,
            Message explanation,
            String trace,
            String stdout,
            String stderr,
            Duration cpu,
            Size memory) {}

    /** Starts the compiler. */
    public SingleRunner(Sandbox sandbox) {
        engine = new Engine(sandbox);
        engine.expectSources();
    }

    /** Builds the program, and runs its {@code main} on the test's input. */
    public Ran run(Job job) {
        RunLimits limits = new RunLimits(job.problem().limits());
        Task task = new Task.Main(
                UTF_8.encode(job.problem().tests().get(0).input()), Task.Main.Stdin.PIPED, List.of(), Map.of(), "");
        try {
            Program program = build(job);
            // This refuses a weaker sandbox than the one that was asked for.
            engine.isolation(limits.limits().memory());
            try (WorkerSession session = engine.open(program, limits.limits().memory())) {
                return ran(
                        program.run(session, new RunRequest(task, limits.budget()))
                                .run(),
                        limits);
            }
        } catch (CompileError e) {
            return new Ran(e.verdict(), e.reason(), "", "", "", Duration.ZERO, new Size(0));
        } catch (IOException e) {
            return new Ran(Verdict.JE, Message.reasonOf(e), "", "", "", Duration.ZERO, new Size(0));
        }
    }

    /** Builds the program for the lab, which calls it by this description. */
    public BatchProgram forTheLab(Job job, RunDescription description) {
        Limits limits = job.problem().limits();
        String name = job.submission().name();
        try {
            return new BatchProgram(
                    name,
                    engine,
                    build(job),
                    limits,
                    engine.isolation(limits.memory()),
                    new RunFinder.Found(description, List.of()));
        } catch (CompileError e) {
            throw new InputException(Message.of("program.not-runnable", name, e.reason()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private Program build(Job job) throws CompileError, IOException {
        Problem problem = job.problem();
        return engine.build(
                job.submission(),
                EntryPoint.Wanted.by(job),
                problem.provided(),
                job.tables(),
                problem.limits().memory());
    }

    private static Ran ran(RunOutcome run, RunLimits limits) {
        Ending ending = run.ending();
        boolean isLate = limits.endedLate(run);
        RunLimits.Failure failure = ending.kind() == Ending.Kind.FINISHED && !isLate
                ? new RunLimits.Failure(Verdict.AC, Message.NONE)
                : limits.failure(isLate ? Ending.of(Ending.Kind.OUT_OF_TIME) : ending);
        return new Ran(
                failure.verdict(),
                failure.message(),
                ending.trace(),
                run.stdout(),
                run.stderr(),
                run.usage().cpu(),
                new Size(run.usage().memoryBytes()));
    }
}
