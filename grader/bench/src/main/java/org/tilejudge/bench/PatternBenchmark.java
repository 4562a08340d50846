package org.tilejudge.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;
import org.tilejudge.puzzle.PatternSearch;
import org.tilejudge.puzzle.Shape;
import org.tilejudge.reference.IdaStarSolver;
import org.tilejudge.reference.ManhattanHeuristic;

/** The pattern databases against IDA* with Manhattan distance, on a file with a 4x4 board on each line. */
final class PatternBenchmark {
    private static final int ROUNDS = 7;

    private PatternBenchmark() {}

    static void run(Path file) throws Exception {
        List<Board> boards = Files.readAllLines(file).stream().map(Board::parse).toList();
        Board goal = new Shape(4, 4).goal();
        Solver manhattan = new IdaStarSolver(new ManhattanHeuristic());
        try (ScratchFolder scratch = new ScratchFolder()) {
            PatternSearch search = new PatternSearch(scratch.file("cache"));
            System.out.printf(
                    Locale.ROOT,
                    "Building took %.1f s%n",
                    PairedTiming.millis(() -> search.solve(goal, goal, PatternSearch.Building.SILENT)) / 1000);
            PairedTiming.Work byPatterns =
                    () -> boards.forEach(board -> search.solve(board, goal, PatternSearch.Building.SILENT));
            long ours = boards.stream()
                    .mapToLong(board -> search.solve(board, goal, PatternSearch.Building.SILENT)
                            .orElseThrow()
                            .generated())
                    .sum();
            LongAdder theirs = new LongAdder();
            boards.forEach(board -> manhattan.solve(board, goal, new SearchListener() {
                @Override
                public void generated(Supplier<Board> node, int depth, int f) {
                    theirs.increment();
                }
            }));
            System.out.printf(
                    Locale.ROOT,
                    "Nodes a board: %,d against %,d%n",
                    ours / boards.size(),
                    theirs.sum() / boards.size());
            // Its rounds are so short that one would not wake the JIT compiler.
            for (int round = 0; round < 50; round++) {
                byPatterns.run();
            }
            PairedTiming.print(
                    "A board, by patterns / by Manhattan distance",
                    ROUNDS,
                    () -> PairedTiming.millis(byPatterns) / boards.size(),
                    () -> PairedTiming.millis(() -> boards.forEach(board -> manhattan.solve(board, goal)))
                            / boards.size());
        }
    }
}
