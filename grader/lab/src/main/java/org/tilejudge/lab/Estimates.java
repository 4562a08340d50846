package org.tilejudge.lab;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Observation;
import org.tilejudge.worker.wire.Task;

/** What a heuristic said of each board in the sandbox, to be asked again here. */
final class Estimates implements Heuristic {
    private final Map<Board, Integer> byBoard = new HashMap<>();
    private @Nullable Failure failure;

    private Estimates() {}

    /** Runs the heuristic on these boards, as far as the first on which it fails. */
    static Estimates gather(
            Subject subject, Board goal, List<Board> boards, Task.Estimate.Clock clock, Progress progress) {
        Estimates estimates = new Estimates();
        try (Runner runner = subject.open(goal)) {
            runner.run(boards, batch -> new Task.Estimate(batch, clock), new Runner.Ear() {
                @Override
                public void answered(Puzzle puzzle, Observation answer) {
                    estimates.byBoard.put(puzzle.start(), ((Observation.Estimated) answer).estimate());
                    progress.advance(1);
                }

                @Override
                public boolean lost(Failure failure) {
                    estimates.failure = failure;
                    return false;
                }
            });
        }
        return estimates;
    }

    @Nullable
    Failure failure() {
        return failure;
    }

    @Override
    public int estimate(Board board, Board goal) {
        return requireNonNull(byBoard.get(board));
    }
}
