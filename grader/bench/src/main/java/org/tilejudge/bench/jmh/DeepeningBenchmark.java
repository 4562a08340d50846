package org.tilejudge.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.tilejudge.reference.IddfsParallelSolver;
import org.tilejudge.reference.IddfsPlusSolver;

/** What a second thread gains. It needs two idle cores to gain anything. */
@OperationsPerInvocation(DeepeningBenchmark.BOARDS)
public class DeepeningBenchmark extends PerBoardBenchmark {

    static final int BOARDS = 20;

    private final Workload workload = new Workload(BOARDS);

    @Benchmark
    public int iddfsPlus() {
        return workload.solveWith(new IddfsPlusSolver());
    }

    @Benchmark
    public int iddfsParallel() {
        return workload.solveWith(new IddfsParallelSolver());
    }
}
