package org.tilejudge.bench.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns the scores of one run into ratios, which carry over to other machines better than times do. */
final class Summary {

    private record Ratio(String baseline, String subject, String sentence) {}

    private static final List<Ratio> RATIOS = List.of(
            new Ratio("stringBfs", "bfs", "bfs is %.2f times as fast as a BFS on strings (target: at least 8)"),
            new Ratio("bfsCounted", "bfs", "bfs is %.2f times as fast without a listener as with one that counts"),
            new Ratio("iddfsPlus", "iddfsParallel", "iddfs+parallel is %.2f times as fast as iddfs+"),
            new Ratio(
                    "astarManhattan",
                    "astarConflict",
                    "astar is %.2f times as fast with linear conflict as with Manhattan"),
            new Ratio(
                    "idastarManhattan",
                    "idastarConflict",
                    "idastar is %.2f times as fast with linear conflict as with Manhattan"));

    private Summary() {}

    /** Returns a line for each comparison whose benchmarks ran, given microseconds a board by method name. */
    static List<String> of(Map<String, Double> micros) {
        List<String> lines = new ArrayList<>();
        for (Ratio ratio : RATIOS) {
            Double baseline = micros.get(ratio.baseline());
            Double subject = micros.get(ratio.subject());
            if (baseline != null && subject != null) {
                lines.add(String.format(Locale.ROOT, ratio.sentence(), baseline / subject));
            }
        }
        Double table = micros.get("table");
        if (table != null) {
            lines.add(String.format(Locale.ROOT, "table takes %.2f us a board (target: under 2)", table));
        }
        return lines;
    }
}
