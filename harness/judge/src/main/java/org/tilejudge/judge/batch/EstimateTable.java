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
    private final List<Board> boards;
    private final int[] estimates;
    private final Map<Board, Integer> byBoard = new HashMap<>();
    private int known;
    private @Nullable BoardFailure failure;

    private BatchRunner.Cost cost = new BatchRunner.Cost(Duration.ZERO, new Size(0));

    private EstimateTable(List<Board> boards) {
        this.boards = boards;
        this.estimates = new int[boards.size()];
    }

    /** Runs the heuristic on these boards, as far as the first on which it fails. */
    public static EstimateTable gather(
            BatchProgram program, Board goal, List<Board> boards, Task.Estimate.Clock clock, Progress progress) {
        EstimateTable table = new EstimateTable(boards);
        try (BatchRunner runner = program.open(goal)) {
            table.cost = runner.run(boards, batch -> new Task.Estimate(batch, clock), new BatchRunner.Listener() {
                @Override
                public void answered(Puzzle puzzle, Observation answer) {
                    table.estimates[table.known++] = ((Observation.Estimated) answer).estimate();
                    progress.advance(1);
                }

                @Override
                public boolean lost(BoardFailure failure) {
                    table.failure = failure;
                    return false;
                }
            });
        }
        return table;
    }

    /** Returns what the estimates took. */
    public BatchRunner.Cost cost() {
        return cost;
    }

    /** Returns the board that got no estimate, if any did. */
    public @Nullable BoardFailure failure() {
        return failure;
    }

    /** Returns the estimate of a board by its place in the list, which is quicker than by the board. */
    public int at(int index) {
        return estimates[index];
    }

    @Override
    public synchronized int estimate(Board board, Board goal) {
        for (int index = byBoard.size(); index < known; index++) {
            byBoard.put(boards.get(index), estimates[index]);
        }
        return requireNonNull(byBoard.get(board));
    }
}
