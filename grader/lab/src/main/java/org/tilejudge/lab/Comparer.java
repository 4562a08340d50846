package org.tilejudge.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.tilejudge.api.Board;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Verdict;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;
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
        int farthest = Distances.to(goal).farthest();
        if (count < 1 || count > MOST_BOARDS) {
            throw new BadInputException("the boards at each distance must number from 1 to " + MOST_BOARDS);
        }
        for (int distance : distances) {
            if (distance < 0 || distance > farthest) {
                throw new BadInputException(
                        "no board is " + distance + " moves from this goal; the farthest is " + farthest);
            }
            layers.put(distance, new BoardGenerator(goal, seed + 1_000_003L * distance).sample(distance, count));
        }
        this.goal = goal;
        this.seed = seed;
        this.count = count;
        this.warmUp =
                new BoardGenerator(goal, ~seed).sample(Math.min(WARM_UP_DISTANCE, layers.lastKey()), WARM_UP_BOARDS);
    }

    /** Returns the number of boards that each solver will get. */
    public int size() {
        return layers.values().stream().mapToInt(List::size).sum();
    }

    /** Runs the solvers. Namesakes are numbered. */
    public Comparison compare(List<Subject> subjects, Progress progress) {
        List<Comparison.Row> rows = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (Subject subject : subjects) {
            int number = namesakes.merge(subject.name(), 1, Integer::sum);
            try (Runner runner = subject.open(goal)) {
                rows.addAll(
                        rows(number == 1 ? subject.name() : subject.name() + " (" + number + ")", runner, progress));
            }
        }
        return new Comparison(goal, seed, count, rows);
    }

    private List<Comparison.Row> rows(String name, Runner runner, Progress progress) {
        List<Board> boards = new ArrayList<>(warmUp);
        layers.values().forEach(boards::addAll);
        List<Attempt> attempts = new ArrayList<>();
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
        progress.advance(size() - attempts.size());
        List<Comparison.Row> rows = new ArrayList<>();
        for (Map.Entry<Integer, List<Board>> layer : layers.entrySet()) {
            List<Attempt> own = attempts.subList(
                    0, Math.min(attempts.size(), layer.getValue().size()));
            rows.add(row(name, layer.getKey(), List.copyOf(own), runner));
            own.clear();
        }
        return rows;
    }

    /** Farther boards would only pass it again, and slowly. */
    private static boolean isLimit(Failure failure) {
        return failure.verdict() == Verdict.TLE || failure.verdict() == Verdict.MLE;
    }

    private static Comparison.Row row(String name, int distance, List<Attempt> attempts, Runner runner) {
        List<Attempt.Right> right = attempts.stream()
                .filter(Attempt.Right.class::isInstance)
                .map(Attempt.Right.class::cast)
                .toList();
        Failure failure = attempts.stream()
                .filter(Attempt.Lost.class::isInstance)
                .map(lost -> ((Attempt.Lost) lost).failure())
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
                right.isEmpty() ? null : means(right, runner),
                failure);
    }

    private static Comparison.Means means(List<Attempt.Right> right, Runner runner) {
        boolean reports =
                right.stream().anyMatch(attempt -> !attempt.solved().nodes().equals(Nodes.NONE));
        return new Comparison.Means(
                mean(right, attempt -> attempt.lengths().moves()),
                reports ? mean(right, attempt -> attempt.solved().nodes().generated()) : null,
                reports ? mean(right, attempt -> attempt.solved().nodes().expanded()) : null,
                Duration.ofNanos((long) Math.max(
                        0, mean(right, attempt -> attempt.solved().cpu().toNanos()))),
                runner.solve(
                        List.of(right.get(0).board()), Task.Search.Listening.NONE, attempt -> {}, failure -> false));
    }

    private static double mean(List<Attempt.Right> attempts, ToLongFunction<Attempt.Right> figure) {
        return attempts.stream().mapToLong(figure).average().orElseThrow();
    }
}
