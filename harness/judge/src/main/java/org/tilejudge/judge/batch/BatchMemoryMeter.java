package org.tilejudge.judge.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Size;
import org.tilejudge.worker.wire.Task;

/** Measures the most that one program keeps alive on one board after another, on one thread. */
public final class BatchMemoryMeter implements AutoCloseable {
    private final BatchRunner plain;
    private final BatchRunner measuring;
    private boolean isWarm;

    /** Takes two runners that share their worker. */
    BatchMemoryMeter(BatchRunner plain, BatchRunner measuring) {
        this.plain = plain;
        this.measuring = measuring;
    }

    /** Solves a board with a new solver, whose own tables count. Returns nothing unless it answers rightly. */
    public Optional<Size> on(Board board) {
        // What the JDK sets up on first use, for lambdas or a Scanner, is no part of a search.
        Optional<Size> alive = isWarm || solve(plain, board).isPresent() ? solve(measuring, board) : Optional.empty();
        // A failed run may have taken the worker with it.
        isWarm = alive.isPresent();
        return alive;
    }

    @Override
    public void close() {
        measuring.close();
    }

    private static Optional<Size> solve(BatchRunner runner, Board board) {
        List<BoardResult> results = new ArrayList<>();
        BatchRunner.Cost cost =
                runner.solve(List.of(board), Task.Search.Listening.NONE, results::add, failure -> false);
        return results.get(0) instanceof BoardResult.Right ? Optional.of(cost.memory()) : Optional.empty();
    }
}
