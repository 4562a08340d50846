package org.tilejudge.lab;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Move;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Layout;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.reference.AStarSolver;
import org.tilejudge.reference.ManhattanHeuristic;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Task;

/** Has a heuristic estimate every solvable board in the sandbox. All else is worked out here, from those numbers. */
public final class Auditor {

    private static final int SEARCHED_BOARDS = 100;
    private static final long SEED = 1968;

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
    public Audit audit(Subject subject, Progress progress) {
        Estimates estimates = Estimates.gather(subject, goal, boards, Task.Estimate.Clock.EACH_BOARD, progress);
        Failure failure = estimates.failure();
        if (failure != null) {
            throw new InputException(subject.name() + " gave no estimate for " + Layout.compact(failure.board()) + " ("
                    + failure.verdict() + "): " + failure.message());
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
                subject.name(),
                goal,
                boards.size(),
                tooHigh.size(),
                tooHigh.isEmpty() ? null : tooHigh.get(0),
                firstJump(estimates, all),
                meanShare,
                search(estimates, goal),
                search(new ManhattanHeuristic(), goal));
    }

    private Audit.Estimate estimate(Estimates estimates, Board board) {
        return new Audit.Estimate(
                board, estimates.estimate(board, goal), distances.from(board).orElseThrow());
    }

    private Audit.@Nullable Jump firstJump(Estimates estimates, List<Audit.Estimate> all) {
        if (all.get(0).estimate() != 0) {
            return new Audit.Jump(all.get(0), null);
        }
        for (Audit.Estimate from : all) {
            for (Move move : from.board().moves()) {
                Audit.Estimate to = estimate(estimates, from.board().move(move));
                if ((long) from.estimate() - to.estimate() > 1) {
                    return new Audit.Jump(from, to);
                }
            }
        }
        return null;
    }

    static Audit.Search search(Heuristic heuristic, Board goal) {
        Distances distances = Distances.to(goal);
        BoardGenerator generator = new BoardGenerator(goal, SEED);
        NodeCounter counter = new NodeCounter();
        Solver astar = new AStarSolver(heuristic);
        long optimal = Stream.generate(generator::reachable).limit(SEARCHED_BOARDS).toList().parallelStream()
                .filter(board -> astar.solve(board, goal, counter).orElseThrow().size()
                        == distances.from(board).orElseThrow())
                .count();
        return new Audit.Search(
                SEARCHED_BOARDS,
                counter.expanded.doubleValue() / SEARCHED_BOARDS,
                counter.generated.doubleValue() / SEARCHED_BOARDS,
                (int) optimal);
    }

    private static final class NodeCounter implements SearchListener {
        private final LongAdder generated = new LongAdder();
        private final LongAdder expanded = new LongAdder();

        @Override
        public void generated(Supplier<Board> board, int depth, int f) {
            generated.increment();
        }

        @Override
        public void expanded(Supplier<Board> board, int depth) {
            expanded.increment();
        }
    }
}
