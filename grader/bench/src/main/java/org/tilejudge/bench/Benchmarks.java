package org.tilejudge.bench;

import java.nio.file.Path;
import java.util.Arrays;
import org.tilejudge.bench.jmh.SolverBenchmarks;

/** Runs a benchmark, from the root of the checkout. */
public final class Benchmarks {

    private Benchmarks() {}

    /**
     * Takes {@code judge}, {@code class}, {@code contest}, {@code patterns FILE}, {@code queue URL}, or {@code solvers}
     * and JMH's own options.
     */
    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "" : args[0]) {
            case "judge" -> JudgeBenchmark.run();
            case "class" -> ClassBenchmark.run();
            case "contest" -> ContestBenchmark.run();
            case "patterns" -> PatternBenchmark.run(Path.of(args[1]));
            case "queue" -> QueueBenchmark.run(args[1]);
            case "solvers" -> SolverBenchmarks.run(Arrays.copyOfRange(args, 1, args.length));
            default -> throw new IllegalArgumentException("name a benchmark: docs/speed.md lists them");
        }
    }
}
