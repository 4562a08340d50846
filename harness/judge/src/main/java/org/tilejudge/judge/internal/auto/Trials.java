package org.tilejudge.judge.internal.auto;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.formats.Replay;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.RunDescription;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.call.Dialogue;
import org.tilejudge.judge.internal.program.Engine;
import org.tilejudge.judge.internal.program.Program;
import org.tilejudge.judge.internal.sandbox.JudgeFaultException;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.Batch;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** Runs one class of a submission on our own boards, and keeps count of what that costs. */
final class Trials implements AutoCloseable {
    /** What a new worker and a second cost, in runs that end at once. */
    private static final int NEW_WORKER = 15;

    private static final int A_SECOND = 30;

    private static final Duration NEAR_BOARD = Duration.ofSeconds(1);
    private static final Duration ANY_BOARD = Duration.ofSeconds(5);

    private final WorkerSession session;
    private final Program program;
    private final Limits limits;
    private int runs;
    private int cost;

    Trials(Engine engine, Program program, Limits limits) {
        this.session = engine.open(program, limits.memory());
        this.program = program;
        this.limits = limits;
    }

    /** Calls a {@code main}. The first board is tried very often, so it gets little time. */
    Dialogue call(RunDescription run, Puzzle puzzle) {
        Duration time = puzzle.equals(TrialBoards.first(puzzle.goal())) ? NEAR_BOARD : ANY_BOARD;
        return new DescribedCall(run, budget(time), this::run).asFarAsDescribed(puzzle);
    }

    /** Tells whether a {@code Solver} gives a path that replay confirms. */
    boolean solves(Puzzle puzzle) {
        Task search = new Task.Search(Batch.of(puzzle.goal(), List.of(puzzle.start())), Task.Search.Listening.NONE);
        return run(new RunRequest(search, budget(NEAR_BOARD))).all(Observation.Solved.class).stream()
                .flatMap(solved -> solved.moves().stream())
                .anyMatch(moves -> Replay.of(puzzle, moves).solves());
    }

    /** Says how a call broke off. */
    Message failure(Dialogue dialogue) {
        return new RunLimits(limits.withTime(shortened(NEAR_BOARD)))
                .failure(dialogue.ending())
                .message();
    }

    int runs() {
        return runs;
    }

    int cost() {
        return cost;
    }

    @Override
    public void close() {
        session.close();
    }

    private WorkerSession.Observed run(RunRequest request) {
        WorkerSession.Observed observed = program.run(session, request);
        Ending ending = observed.run().ending();
        if (ending.kind() == Ending.Kind.BROKEN) {
            throw new UncheckedIOException(new JudgeFaultException(ending.detail()));
        }

        runs++;
        Duration waited =
                ending.kind() == Ending.Kind.WAITED_TOO_LONG ? request.budget().waiting() : Duration.ZERO;
        cost += (session.hasWorker() ? 1 : NEW_WORKER)
                + (int) observed.run()
                        .usage()
                        .cpu()
                        .plus(waited)
                        .multipliedBy(A_SECOND)
                        .toSeconds();
        return observed;
    }

    private Budget budget(Duration time) {
        return new RunLimits(limits.withTime(shortened(time))).budget();
    }

    private Duration shortened(Duration time) {
        return Collections.min(List.of(time, limits.time()));
    }
}
