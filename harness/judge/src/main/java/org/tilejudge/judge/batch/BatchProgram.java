package org.tilejudge.judge.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.internal.program.CompileError;
import org.tilejudge.judge.internal.program.CountingSession;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.IsolationStatus;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.message.Message;

/** A solver or heuristic that is ready to run. */
public final class BatchProgram {

    private final String name;
    private final Engine engine;
    private final Program program;
    private final Limits limits;
    private final IsolationStatus status;

    /** Takes a program that the judge has built. */
    public BatchProgram(String name, Engine engine, Program program, Limits limits, IsolationStatus status) {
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

    /** Returns the isolation that it runs under. */
    public Isolation isolation() {
        return status.isolation();
    }

    /** Returns what a reader of its results should be told. */
    public List<Message> notes() {
        return status.notes();
    }

    /** Returns a runner whose answers come with their steps, unless the program is too large to be counted. */
    public Optional<BatchRunner> openCounting(Board goal) {
        Limits eased = CountingSession.eased(limits);
        try {
            return Optional.of(
                    new BatchRunner(engine.count(program, eased.memory()).session(), new RunLimits(eased), goal));
        } catch (CompileError tooLarge) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a runner for boards with this goal. */
    public BatchRunner open(Board goal) {
        return new BatchRunner(engine.open(program, limits.memory()), new RunLimits(limits), goal);
    }
}
