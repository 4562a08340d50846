package org.tilejudge.judge.batch;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Size;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** A heuristic's estimates, gathered in the sandbox and offered as a {@code Heuristic} in this JVM. */
public final class EstimateTable implements Heuristic {
    private final Map<Board, Integer> byBoard = new HashMap<>();
    private @Nullable BoardFailure failure;

    private BatchRunner.Cost cost = new BatchRunner.Cost(Duration.ZERO, new Size(0));

    private EstimateTable() {}

    /** Runs the heuristic on these boards, as far as the first on which it fails. */
    public static EstimateTable gather(
            BatchProgram program, Board goal, List<Board> boards, Task.Estimate.Clock clock, Progress progress) {
        EstimateTable estimates = new EstimateTable();
        try (BatchRunner runner = program.open(goal)) {
            estimates.cost = runner.run(boards, batch -> new Task.Estimate(batch, clock), new BatchRunner.Listener() {
                @Override
                public void answered(Puzzle puzzle, Observation answer) {
                    estimates.byBoard.put(puzzle.start(), ((Observation.Estimated) answer).estimate());
                    progress.advance(1);
                }

                @Override
                public boolean lost(BoardFailure failure) {
                    estimates.failure = failure;
                    return false;
                }
            });
        }
        return estimates;
    }

    /** Returns what the estimates took. */
    public BatchRunner.Cost cost() {
        return cost;
    }

    /** Returns the board that got no estimate, if any did. */
    public @Nullable BoardFailure failure() {
        return failure;
    }

    @Override
    public int estimate(Board board, Board goal) {
        return requireNonNull(byBoard.get(board));
    }
}
