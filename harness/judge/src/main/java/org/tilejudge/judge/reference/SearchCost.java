package org.tilejudge.judge.reference;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.reference.AStarSolver;

/**
 * What A* needs with a heuristic, on the same random boards every time.
 *
 * @param optimalCount  on how many of them it found a shortest path
 */
public record SearchCost(int boards, double meanExpanded, double meanGenerated, int optimalCount) {

    private static final int BOARDS = 100;
    private static final long SEED = 1968;

    /** Runs the searches in this JVM. */
    public static SearchCost of(Heuristic heuristic, Board goal) {
        Distances distances = Distances.to(goal);
        BoardGenerator generator = new BoardGenerator(goal, SEED);
        NodeTally counter = new NodeTally();
        Solver astar = new AStarSolver(heuristic);
        long optimal = Stream.generate(generator::reachable).limit(BOARDS).toList().parallelStream()
                .filter(board -> astar.solve(board, goal, counter).orElseThrow().size()
                        == distances.from(board).orElseThrow())
                .count();
        return new SearchCost(
                BOARDS, counter.expanded.doubleValue() / BOARDS, counter.generated.doubleValue() / BOARDS, (int)
                        optimal);
    }

    private static final class NodeTally implements SearchListener {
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
