package org.tilejudge.bench;

import java.nio.file.Path;
import java.util.Arrays;
import org.tilejudge.bench.jmh.SolverBenchmarks;

/** Runs a benchmark, from the root of the checkout. */
public final class Benchmarks {

    private Benchmarks() {}

    /** Takes a benchmark's name and its arguments, as docs/speed.md lists them. */
    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "" : args[0]) {
            case "judge" -> JudgeBenchmark.run();
            case "class" -> ClassBenchmark.run();
            case "realistic" -> SampleBenchmark.enlarged();
            case "sample" -> SampleBenchmark.against(Path.of(operand(args)));
            case "junit" -> UnitTestBenchmark.run();
            case "contest" -> ContestBenchmark.run();
            case "patterns" -> PatternBenchmark.run(Path.of(operand(args)));
            case "queue" -> QueueBenchmark.run(operand(args));
            case "solvers" -> SolverBenchmarks.run(Arrays.copyOfRange(args, 1, args.length));
            default -> throw new IllegalArgumentException("name a benchmark: docs/speed.md lists them");
        }
    }

    private static String operand(String[] args) {
        if (args.length < 2) {
            throw new IllegalArgumentException(args[0] + " needs an argument: docs/speed.md says which");
        }
        return args[1];
    }
}
