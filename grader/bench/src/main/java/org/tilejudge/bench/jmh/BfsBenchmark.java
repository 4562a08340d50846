package org.tilejudge.bench.jmh;

import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;
import org.tilejudge.reference.BfsSolver;

/** What packing and ranking gain over strings, and what a listener costs. */
@OperationsPerInvocation(BfsBenchmark.BOARDS)
public class BfsBenchmark extends PerBoardBenchmark {

    static final int BOARDS = 20;

    private final Workload workload = new Workload(BOARDS);
    private final Solver bfs = new BfsSolver();
    private final Counter counter = new Counter();

    @Benchmark
    public int bfs() {
        return workload.solveWith(bfs);
    }

    @Benchmark
    public long bfsCounted() {
        return workload.solveWith((start, goal) -> bfs.solve(start, goal, counter)) + counter.events;
    }

    @Benchmark
    public int stringBfs() {
        return workload.solveWith(new StringBfs());
    }

    private static final class Counter implements SearchListener {

        private long events;

        @Override
        public void generated(Supplier<Board> board, int depth, int f) {
            events++;
        }

        @Override
        public void expanded(Supplier<Board> board, int depth) {
            events++;
        }
    }
}
