package org.tilejudge.bench;

import java.util.Arrays;
import java.util.Locale;

/** Times two ways of doing a thing in turns, so that both meet the same machine. */
final class PairedTiming {

    private PairedTiming() {}

    interface Lap {
        /** Does the thing once and returns the milliseconds that count. */
        double run() throws Exception;
    }

    interface Work {
        void run() throws Exception;
    }

    static double millis(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Prints the medians and their ratio. A first round of each warms up and doesn't count. */
    static void print(String measure, int rounds, Lap ours, Lap usual) throws Exception {
        double[] our = new double[rounds];
        double[] their = new double[rounds];
        ours.run();
        usual.run();
        for (int round = 0; round < rounds; round++) {
            our[round] = ours.run();
            their[round] = usual.run();
        }
        report(measure, median(our), median(their));
    }

    static void report(String measure, double ours, double theirs) {
        System.out.printf(Locale.ROOT, "%-52s %8.2f ms against %8.2f ms: %.3f%n", measure, ours, theirs, ours / theirs);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
