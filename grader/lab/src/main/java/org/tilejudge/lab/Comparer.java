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
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BatchRunner;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.BoardResult;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.ShortestPaths;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Nodes;
import org.tilejudge.worker.wire.Task;

/** Runs solvers on the same seeded boards, one after another, so that none takes a core from the next. */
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

    /**
     * Draws up to {@code count} boards at each distance. A distance's boards don't depend on which others are asked
     * for.
     */
    public Comparer(Board goal, Collection<Integer> distances, int count, long seed) {
        int farthest = ShortestPaths.farthest(goal);
        if (count < 1 || count > MOST_BOARDS) {
            throw new InputException("the boards at each distance must number from 1 to " + MOST_BOARDS);
        }
        for (int distance : distances) {
            if (distance < 0 || distance > farthest) {
                throw new InputException(
                        "boards can be drawn up to " + farthest + " moves from this goal, not " + distance);
            }
            layers.put(distance, ShortestPaths.sample(goal, distance, count, seed + 1_000_003L * distance));
        }
        this.goal = goal;
        this.seed = seed;
        this.count = count;
        this.warmUp = ShortestPaths.sample(goal, Math.min(WARM_UP_DISTANCE, layers.lastKey()), WARM_UP_BOARDS, ~seed);
    }

    /** Returns the number of boards that each solver will get: all once for time, and once more for steps. */
    public int size() {
        return 2 * boards();
    }

    private int boards() {
        return layers.values().stream().mapToInt(List::size).sum();
    }

    /** Runs the solvers. Namesakes are numbered. */
    public Comparison compare(List<BatchProgram> subjects, Progress progress) {
        List<Comparison.Row> rows = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (BatchProgram subject : subjects) {
            int number = namesakes.merge(subject.name(), 1, Integer::sum);
            rows.addAll(rows(number == 1 ? subject.name() : subject.name() + " (" + number + ")", subject, progress));
        }
        return new Comparison(goal, seed, count, rows);
    }

    private List<Comparison.Row> rows(String name, BatchProgram subject, Progress progress) {
        try (BatchRunner runner = subject.open(goal)) {
            List<BoardResult> attempts = timed(runner, progress);
            Map<Board, Long> steps = counted(subject, attempts, progress);
            List<Comparison.Row> rows = new ArrayList<>();
            for (Map.Entry<Integer, List<Board>> layer : layers.entrySet()) {
                List<BoardResult> own = attempts.subList(
                        0, Math.min(attempts.size(), layer.getValue().size()));
                rows.add(row(name, layer.getKey(), List.copyOf(own), steps, runner));
                own.clear();
            }
            return rows;
        }
    }

    /** The first board is solved twice, so that the solver's own set-up is no part of any board's steps. */
    private Map<Board, Long> counted(BatchProgram subject, List<BoardResult> attempts, Progress progress) {
        List<Board> boards =
                right(attempts).stream().map(BoardResult.Right::board).toList();
        Map<Board, Long> steps = new HashMap<>();
        if (!boards.isEmpty()) {
            subject.openCounting(goal).ifPresent(runner -> {
                try (runner) {
                    runner.solve(
                            Stream.concat(Stream.of(boards.get(0)), boards.stream())
                                    .toList(),
                            Task.Search.Listening.NONE,
                            attempt -> {
                                if (attempt instanceof BoardResult.Right right
                                        && steps.put(
                                                        right.board(),
                                                        right.solved().steps())
                                                == null) {
                                    progress.advance(1);
                                }
                            },
                            failure -> !isLimit(failure));
                }
            });
        }
        progress.advance(boards() - steps.size());
        return steps;
    }

    private static List<BoardResult.Right> right(List<BoardResult> attempts) {
        return attempts.stream()
                .filter(BoardResult.Right.class::isInstance)
                .map(BoardResult.Right.class::cast)
                .toList();
    }

    private List<BoardResult> timed(BatchRunner runner, Progress progress) {
        List<Board> boards = new ArrayList<>(warmUp);
        layers.values().forEach(boards::addAll);
        List<BoardResult> attempts = new ArrayList<>();
        runner.solve(
                boards,
                Task.Search.Listening.COUNT,
                attempt -> {
                    attempts.add(attempt);
                    progress.advance(attempts.size() > warmUp.size() ? 1 : 0);
                },
                failure -> !isLimit(failure));
        if (attempts.size() <= warmUp.size()) {
            // Too slow even to warm up, so it starts cold.
            attempts.clear();
            runner.solve(
                    boards.subList(warmUp.size(), boards.size()),
                    Task.Search.Listening.COUNT,
                    attempts::add,
                    failure -> !isLimit(failure));
            progress.advance(attempts.size());
        } else {
            attempts.subList(0, warmUp.size()).clear();
        }
        progress.advance(boards() - attempts.size());
        return attempts;
    }

    /** Farther boards would only pass it again, and slowly. */
    private static boolean isLimit(BoardFailure failure) {
        return failure.verdict() == Verdict.TLE || failure.verdict() == Verdict.MLE;
    }

    private static Comparison.Row row(
            String name, int distance, List<BoardResult> attempts, Map<Board, Long> steps, BatchRunner runner) {
        List<BoardResult.Right> right = right(attempts);
        BoardFailure failure = attempts.stream()
                .filter(BoardResult.Lost.class::isInstance)
                .map(lost -> ((BoardResult.Lost) lost).failure())
                .findFirst()
                .orElse(null);
        int optimal =
                (int) right.stream().filter(attempt -> attempt.excess() == 0).count();
        return new Comparison.Row(
                name,
                distance,
                attempts.size(),
                optimal,
                attempts.size() - right.size(),
                right.isEmpty() ? null : means(right, steps, runner),
                failure);
    }

    private static Comparison.Means means(List<BoardResult.Right> right, Map<Board, Long> steps, BatchRunner runner) {
        boolean counted = right.stream().allMatch(attempt -> steps.containsKey(attempt.board()));
        boolean reports =
                right.stream().anyMatch(attempt -> !attempt.solved().nodes().equals(Nodes.NONE));
        return new Comparison.Means(
                mean(right, attempt -> attempt.lengths().moves()),
                reports ? mean(right, attempt -> attempt.solved().nodes().generated()) : null,
                reports ? mean(right, attempt -> attempt.solved().nodes().expanded()) : null,
                Duration.ofNanos((long) Math.max(
                        0, mean(right, attempt -> attempt.solved().cpu().toNanos()))),
                runner.solve(List.of(right.get(0).board()), Task.Search.Listening.NONE, attempt -> {}, failure -> false)
                        .memory(),
                counted ? mean(right, attempt -> requireNonNull(steps.get(attempt.board()))) : null);
    }

    private static double mean(List<BoardResult.Right> attempts, ToLongFunction<BoardResult.Right> figure) {
        return attempts.stream().mapToLong(figure).average().orElseThrow();
    }
}
