package org.tilejudge.judge.batch;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.call.DescribedCall;
import org.tilejudge.judge.internal.sandbox.RunLimits;
import org.tilejudge.judge.internal.sandbox.RunOutcome;
import org.tilejudge.judge.internal.sandbox.WorkerSession;
import org.tilejudge.worker.wire.Batch;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.Task;

/** Runs one program on lists of boards, on one thread. After a crash or a hang it goes on with the next board. */
public final class BatchRunner implements AutoCloseable {

    /**
     * After a failed board the next batch is this small, and batches then grow: a solver that fails often isn't sent
     * all boards each time.
     */
    private static final int SMALLEST_BATCH = 64;

    private final WorkerSession session;
    private final RunLimits runLimits;
    private final Board goal;
    private final @Nullable DescribedCall call;
    private final UnaryOperator<Task> wrapper;

    /** What a list of boards took: the time of all its runs, and the most memory of any. */
    public record Cost(Duration cpu, Size memory) {}

    /** Receives each board's outcome, in order. */
    public interface Listener {
        /** Receives a board's answer. */
        void answered(Puzzle puzzle, Observation answer);

        /** Receives a failed board, and returns whether to go on. */
        boolean lost(BoardFailure failure);

        /** Receives what a traced search reports before its answer. */
        default void heard(Observation observation) {}
    }

    /**
     * Makes a runner.
     *
     * @param call that of a described program, or {@code null} for a class that is given batches
     * @param wrapper turns a batch's task into the one that is sent
     */
    BatchRunner(
            WorkerSession session,
            RunLimits runLimits,
            Board goal,
            @Nullable DescribedCall call,
            UnaryOperator<Task> wrapper) {
        this.wrapper = wrapper;
        this.call = call;
        this.session = session;
        this.runLimits = runLimits;
        this.goal = goal;
    }

    /** Solves all boards, and checks each answer. */
    public Cost solve(
            List<Board> boards,
            Task.Search.Listening listening,
            Consumer<BoardResult> each,
            Predicate<BoardFailure> goesOnAfter) {
        if (call != null) {
            return new DescribedBatch(call, runLimits, goal).solve(boards, each, goesOnAfter);
        }
        return run(boards, batch -> new Task.Search(batch, listening), new Listener() {
            @Override
            public void answered(Puzzle puzzle, Observation answer) {
                each.accept(BoardResult.of(puzzle, (Observation.Solved) answer));
            }

            @Override
            public boolean lost(BoardFailure failure) {
                each.accept(new BoardResult.Lost(failure));
                return goesOnAfter.test(failure);
            }
        });
    }

    /** Tells whether it runs a {@code Solver} or a {@code Heuristic}, and so can {@link #run} a task. */
    public boolean takesTasks() {
        return call == null;
    }

    /** Runs a task on all boards. */
    public Cost run(List<Board> boards, Function<Batch, Task> task, Listener listener) {
        Duration cpu = Duration.ZERO;
        AtomicInteger next = new AtomicInteger();
        long memory = 0;
        long length = boards.size();
        int retried = -1;
        while (next.get() < boards.size()) {
            int end = (int) Math.min(boards.size(), next.get() + length);
            Task sent = wrapper.apply(task.apply(Batch.of(goal, boards.subList(next.get(), end))));
            RunOutcome run = session.attempt(new RunRequest(sent, runLimits.budget()), observation -> {
                if (!observation.endsBoard()) {
                    listener.heard(observation);
                } else if (next.get() < end) {
                    listener.answered(new Puzzle(boards.get(next.getAndIncrement()), goal), observation);
                }
            });
            cpu = cpu.plus(run.usage().cpu());
            memory = Math.max(memory, run.usage().memoryBytes());
            if (next.get() == end) {
                length *= 8;
            } else if (mayBeDueToEarlierBoards(run.ending()) && retried != next.get()) {
                retried = next.get();
            } else if (listener.lost(BoardFailure.of(
                    new Puzzle(boards.get(next.getAndIncrement()), goal), runLimits.failure(run.ending())))) {
                length = SMALLEST_BATCH;
            } else {
                break;
            }
        }
        return new Cost(cpu, new Size(memory));
    }

    @Override
    public void close() {
        session.close();
    }

    /** Earlier boards may have filled the heap, left threads or broken the worker, so the board gets one fresh try. */
    private static boolean mayBeDueToEarlierBoards(Ending ending) {
        return switch (ending.kind()) {
            case OUT_OF_MEMORY, TOO_MANY_THREADS, UNLINKED, BROKEN -> true;
            default -> false;
        };
    }
}
