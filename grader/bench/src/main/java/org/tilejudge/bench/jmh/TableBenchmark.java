package org.tilejudge.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.tilejudge.api.Solver;
import org.tilejudge.reference.TableSolver;

/** A whole call of {@code table}, from boards to moves, on enough boards to reach all over the three tables. */
@OperationsPerInvocation(TableBenchmark.BOARDS)
public class TableBenchmark extends PerBoardBenchmark {

    static final int BOARDS = 20_000;

    private final Workload workload = new Workload(BOARDS);
    private final Solver table = new TableSolver();

    @Benchmark
    public int table() {
        return workload.solveWith(table);
    }
}
