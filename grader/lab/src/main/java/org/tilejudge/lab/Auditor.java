package org.tilejudge.lab;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.EstimateTable;
import org.tilejudge.judge.reference.SearchCost;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Layers;
import org.tilejudge.reference.ManhattanHeuristic;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Task;

/**
 * Audits a heuristic. Only its estimates are made in the sandbox, one for every solvable board; the rest is computed
 * from them.
 */
public final class Auditor {

    private final Board goal;
    private final Distances distances;
    private final List<Board> boards;

    /** Takes every board that reaches this goal. */
    public Auditor(Board goal) {
        this.goal = goal;
        this.distances = Distances.to(goal);
        this.boards = Layers.all(goal);
    }

    /** Returns the number of boards that will be estimated. */
    public int size() {
        return boards.size();
    }

    /**
     * Runs the heuristic.
     *
     * @throws InputException if it gives no estimate for some board, since then nothing holds of all
     */
    public Audit audit(BatchProgram program, Progress progress) {
        EstimateTable estimates = EstimateTable.gather(program, goal, boards, Task.Estimate.Clock.EACH_BOARD, progress);
        BoardFailure failure = estimates.failure();
        if (failure != null) {
            throw new InputException(failure.unwritten()
                    .map(method -> Message.of("lab.compare.stub", program.name(), method))
                    .orElseGet(() -> Message.of(
                            "lab.audit.no-estimate",
                            program.name(),
                            Layout.compact(failure.board()),
                            failure.verdict(),
                            failure.message())));
        }
        List<Audit.Estimate> all =
                boards.stream().map(board -> estimate(estimates, board)).toList();
        List<Audit.Estimate> tooHigh = all.stream()
                .filter(guess -> guess.estimate() > guess.distance())
                .toList();
        double meanShare = all.stream()
                .skip(1)
                .mapToDouble(guess -> (double) guess.estimate() / guess.distance())
                .average()
                .orElse(1);
        return new Audit(
                program.name(),
                goal,
                boards.size(),
                tooHigh.size(),
                tooHigh.isEmpty() ? null : tooHigh.get(0),
                firstInconsistency(estimates, all),
                meanShare,
                SearchCost.of(estimates, goal),
                SearchCost.of(new ManhattanHeuristic(), goal));
    }

    private Audit.Estimate estimate(EstimateTable estimates, Board board) {
        return new Audit.Estimate(
                board, estimates.estimate(board, goal), distances.from(board).orElseThrow());
    }

    private Audit.@Nullable Inconsistency firstInconsistency(EstimateTable estimates, List<Audit.Estimate> all) {
        if (all.get(0).estimate() != 0) {
            return new Audit.Inconsistency(all.get(0), null);
        }
        for (Audit.Estimate from : all) {
            for (Move move : from.board().moves()) {
                Audit.Estimate to = estimate(estimates, from.board().move(move));
                if ((long) from.estimate() - to.estimate() > 1) {
                    return new Audit.Inconsistency(from, to);
                }
            }
        }
        return null;
    }
}
