package org.tilejudge.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.tilejudge.reference.AStarSolver;
import org.tilejudge.reference.IdaStarSolver;
import org.tilejudge.reference.LinearConflictHeuristic;
import org.tilejudge.reference.ManhattanHeuristic;

/** Whether the nodes that linear conflict saves are worth the time that it takes. */
@Fork(1)
@OperationsPerInvocation(HeuristicBenchmark.BOARDS)
public class HeuristicBenchmark extends PerBoardBenchmark {

    static final int BOARDS = 1_000;

    private final Workload workload = new Workload(BOARDS);

    @Benchmark
    public int astarManhattan() {
        return workload.solveWith(new AStarSolver(new ManhattanHeuristic()));
    }

    @Benchmark
    public int astarConflict() {
        return workload.solveWith(new AStarSolver(new LinearConflictHeuristic()));
    }

    @Benchmark
    public int idastarManhattan() {
        return workload.solveWith(new IdaStarSolver(new ManhattanHeuristic()));
    }

    @Benchmark
    public int idastarConflict() {
        return workload.solveWith(new IdaStarSolver(new LinearConflictHeuristic()));
    }
}
