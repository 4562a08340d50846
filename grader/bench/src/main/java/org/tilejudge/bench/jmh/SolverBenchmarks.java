package org.tilejudge.bench.jmh;

import java.util.HashMap;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks, with JMH's own command-line options, and sums them up. */
public final class SolverBenchmarks {

    private SolverBenchmarks() {}

    /** Takes the options as on a command line. */
    public static void run(String[] args) throws CommandLineOptionException, RunnerException {
        Runner runner = new Runner(new OptionsBuilder()
                .parent(new CommandLineOptions(args))
                .shouldFailOnError(true)
                .build());
        Map<String, Double> micros = new HashMap<>();
        for (RunResult result : runner.run()) {
            micros.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getScore());
        }
        System.out.println();
        Summary.of(micros).forEach(System.out::println);
    }
}
