package org.tilejudge.lab;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchMemoryMeter;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BatchRunner;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.BoardResult;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Nodes;
import org.tilejudge.worker.wire.Task;

/** Runs solvers on the same seeded boards, one after another, so that they don't compete for cores. */
public final class Comparer {

    private static final int MOST_BOARDS = 100_000;

    /** Solved and thrown away first, so that the JIT compiler has seen a solver before its clock counts. */
    private static final int WARM_UP_BOARDS = 30;

    private static final int WARM_UP_DISTANCE = 14;

    private final Board goal;
    private final long seed;
    private final int count;
    private final SortedMap<Integer, List<Board>> layers = new TreeMap<>();
    private final List<Board> warmUp;

    private record Work(Map<Board, Long> steps, Map<Board, NodeCount> nodes, Map<Integer, Size> memoryByDistance) {}

    /**
     * Draws up to {@code count} boards at each distance. A distance's boards don't depend on which others are asked
     * for.
     */
    public Comparer(Board goal, Collection<Integer> distances, int count, long seed) {
        int farthest = ShortestPaths.farthest(goal);
        if (count < 1 || count > MOST_BOARDS) {
            throw new InputException(Message.of("lab.compare.count-range", MOST_BOARDS));
        }
        for (int distance : distances) {
            if (distance < 0 || distance > farthest) {
                throw new InputException(Message.of("lab.compare.too-far", farthest, distance));
            }
            layers.put(distance, ShortestPaths.sample(goal, distance, count, seed + 1_000_003L * distance));
        }
        this.goal = goal;
        this.seed = seed;
        this.count = count;
        this.warmUp = ShortestPaths.sample(goal, Math.min(WARM_UP_DISTANCE, layers.lastKey()), WARM_UP_BOARDS, ~seed);
    }

    /** Returns the number of boards that each solver will get: all for time, steps and nodes, and some for memory. */
    public int size() {
        return 3 * boards() + layers.size();
    }

    private int boards() {
        return layers.values().stream().mapToInt(List::size).sum();
    }

    /** Runs the solvers. Those with the same name are numbered. */
    public Comparison compare(List<BatchProgram> programs, Progress progress) {
        List<Comparison.Row> rows = new ArrayList<>();
        Map<String, Integer> countsByName = new HashMap<>();
        for (BatchProgram program : programs) {
            int number = countsByName.merge(program.name(), 1, Integer::sum);
            rows.addAll(rows(number == 1 ? program.name() : program.name() + " (" + number + ")", program, progress));
        }
        return new Comparison(goal, seed, count, rows);
    }

    private List<Comparison.Row> rows(String name, BatchProgram program, Progress progress) {
        List<BoardResult> results;
        try (BatchRunner runner = program.open(goal)) {
            results = timed(runner, progress);
        }
        Work work = new Work(
                counted(program, results, progress),
                nodes(program, right(results), progress),
                memory(program, right(results), progress));
        List<Comparison.Row> rows = new ArrayList<>();
        for (Map.Entry<Integer, List<Board>> layer : layers.entrySet()) {
            List<BoardResult> own =
                    results.subList(0, Math.min(results.size(), layer.getValue().size()));
            rows.add(row(name, layer.getKey(), List.copyOf(own), work));
            own.clear();
        }
        return rows;
    }

    /** Measures the first board that it solved at each distance. */
    private Map<Integer, Size> memory(BatchProgram program, List<BoardResult.Right> results, Progress progress) {
        SortedMap<Integer, Board> firsts = new TreeMap<>();
        results.forEach(result -> firsts.putIfAbsent(result.lengths().optimal(), result.board()));
        Map<Integer, Size> memory = new HashMap<>();
        try (BatchMemoryMeter meter = program.openMeasuring(goal)) {
            firsts.forEach((distance, board) -> {
                meter.on(board).ifPresent(alive -> memory.put(distance, alive));
                progress.advance(1);
            });
        }
        progress.advance(layers.size() - firsts.size());
        return memory;
    }

    /** The first board is solved twice, so that the solver's own set-up is no part of any board's steps. */
    private Map<Board, Long> counted(BatchProgram program, List<BoardResult> results, Progress progress) {
        List<Board> boards =
                right(results).stream().map(BoardResult.Right::board).toList();
        Map<Board, Long> steps = new HashMap<>();
        if (!boards.isEmpty()) {
            program.openCounting(goal).ifPresent(runner -> {
                try (runner) {
                    runner.solve(
                            Stream.concat(Stream.of(boards.get(0)), boards.stream())
                                    .toList(),
                            Task.Search.Listening.NONE,
                            result -> {
                                if (result instanceof BoardResult.Right right
                                        && steps.put(
                                                        right.board(),
                                                        right.solved().steps())
                                                == null) {
                                    progress.advance(1);
                                }
                            },
                            Comparer::goesOnAfter);
                }
            });
        }
        progress.advance(boards() - steps.size());
        return steps;
    }

    /** Takes what a solver has reported, or else observes it. */
    private Map<Board, NodeCount> nodes(BatchProgram program, List<BoardResult.Right> results, Progress progress) {
        if (results.stream().allMatch(result -> result.solved().nodes().equals(Nodes.NONE))) {
            progress.advance(boards() - results.size());
            return new ObservedCounts(program, goal, results, progress).count();
        }
        Map<Board, NodeCount> nodes = new HashMap<>();
        results.forEach(
                result -> nodes.put(result.board(), NodeCount.of(result.solved().nodes())));
        progress.advance(boards());
        return nodes;
    }

    private static List<BoardResult.Right> right(List<BoardResult> results) {
        return results.stream()
                .filter(BoardResult.Right.class::isInstance)
                .map(BoardResult.Right.class::cast)
                .toList();
    }

    private List<BoardResult> timed(BatchRunner runner, Progress progress) {
        List<Board> boards = new ArrayList<>(warmUp);
        layers.values().forEach(boards::addAll);
        List<BoardResult> results = new ArrayList<>();
        runner.solve(
                boards,
                Task.Search.Listening.COUNT,
                result -> {
                    results.add(result);
                    progress.advance(results.size() > warmUp.size() ? 1 : 0);
                },
                Comparer::goesOnAfter);
        if (results.size() <= warmUp.size()) {
            // Too slow even to warm up, so it starts cold.
            results.clear();
            runner.solve(
                    boards.subList(warmUp.size(), boards.size()),
                    Task.Search.Listening.COUNT,
                    results::add,
                    Comparer::goesOnAfter);
            progress.advance(results.size());
        } else {
            results.subList(0, warmUp.size()).clear();
        }
        progress.advance(boards() - results.size());
        return results;
    }

    /** A solver that exceeds a limit or is still a stub gets no farther boards, on which it would fail too. */
    private static boolean goesOnAfter(BoardFailure failure) {
        return failure.verdict() != Verdict.TLE
                && failure.verdict() != Verdict.MLE
                && failure.unwritten().isEmpty();
    }

    private static Comparison.Row row(String name, int distance, List<BoardResult> results, Work work) {
        List<BoardResult.Right> right = right(results);
        BoardFailure failure = results.stream()
                .filter(BoardResult.Lost.class::isInstance)
                .map(lost -> ((BoardResult.Lost) lost).failure())
                .findFirst()
                .orElse(null);
        int optimal =
                (int) right.stream().filter(result -> result.excess() == 0).count();
        return new Comparison.Row(
                name,
                distance,
                results.size(),
                optimal,
                results.size() - right.size(),
                right.isEmpty() ? null : means(distance, right, work),
                failure);
    }

    private static Comparison.Means means(int distance, List<BoardResult.Right> right, Work work) {
        Map<Board, Long> steps = work.steps();
        boolean counted = right.stream().allMatch(result -> steps.containsKey(result.board()));
        boolean seen = right.stream().allMatch(result -> work.nodes().containsKey(result.board()));
        return new Comparison.Means(
                mean(right, result -> result.lengths().moves()),
                seen
                        ? mean(
                                right,
                                result -> requireNonNull(work.nodes().get(result.board()))
                                        .generated())
                        : null,
                seen
                        ? mean(
                                right,
                                result -> requireNonNull(work.nodes().get(result.board()))
                                        .expanded())
                        : null,
                Duration.ofNanos((long)
                        Math.max(0, mean(right, result -> result.solved().cpu().toNanos()))),
                work.memoryByDistance().get(distance),
                counted ? mean(right, result -> requireNonNull(steps.get(result.board()))) : null);
    }

    private static double mean(List<BoardResult.Right> results, ToLongFunction<BoardResult.Right> figure) {
        return results.stream().mapToLong(figure).average().orElseThrow();
    }
}
