package org.tilejudge.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.batch.BatchRunner;
import org.tilejudge.judge.batch.BoardFailure;
import org.tilejudge.judge.batch.BoardResult;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Layers;
import org.tilejudge.puzzle.Parity;
import org.tilejudge.support.ParallelMap;
import org.tilejudge.support.Progress;
import org.tilejudge.worker.wire.Task;

/** Runs a solver on every solvable board, or on a sample, and on some that are unreachable. */
public final class Certifier {

    private static final int MOST_UNREACHABLE = 100;
    private static final long SEED = 181_440;

    /**
     * Each share has one solver object. Their number is fixed, so that a solver with state fares alike on every
     * machine.
     */
    private static final int MOST_SHARES = 16;

    private static final int FEWEST_BOARDS_A_SHARE = 32;

    private final Board goal;
    private final int solvable;
    private final int unreachable;
    private final List<Board> boards;

    private Certifier(Board goal, List<Board> reachable) {
        this.goal = goal;
        this.solvable = reachable.size();
        BoardGenerator generator = new BoardGenerator(goal, SEED);
        int wanted = goal.tiles().length < 3 ? 0 : Math.min(MOST_UNREACHABLE, 1 + solvable / 10);
        List<Board> unsolvable =
                Stream.generate(generator::unreachable).limit(wanted).distinct().toList();
        this.unreachable = unsolvable.size();
        this.boards = new ArrayList<>(reachable);
        boards.addAll(unsolvable);
        // Near and far boards are mixed, so that the pace so far predicts the rest.
        Collections.shuffle(boards, new Random(SEED));
    }

    /** Takes every board that reaches this goal. */
    public static Certifier everyBoard(Board goal) {
        return new Certifier(goal, Layers.all(goal));
    }

    /** Takes this many boards, as evenly from each distance as the layers' sizes allow. */
    public static Certifier sample(Board goal, int count) {
        if (count < 1) {
            throw new InputException(Message.of("lab.certify.empty-sample"));
        }
        return new Certifier(goal, Layers.evenly(goal, count, SEED));
    }

    /** Returns the number of boards that will be tried. */
    public int size() {
        return boards.size();
    }

    /** Runs the solver, on all cores. */
    public Certificate certify(BatchProgram program, Progress progress) {
        int count = Math.max(1, Math.min(MOST_SHARES, boards.size() / FEWEST_BOARDS_A_SHARE));
        Queue<List<Board>> shares = new ConcurrentLinkedQueue<>();
        for (long share = 0; share < count; share++) {
            shares.add(
                    boards.subList((int) (share * boards.size() / count), (int) ((share + 1) * boards.size() / count)));
        }
        Accumulator totals = new Accumulator();
        int cores = Math.min(count, Runtime.getRuntime().availableProcessors());
        ParallelMap.map(Collections.nCopies(cores, shares), cores, same -> work(program, same, totals, progress));
        int all = Distances.to(goal).layerSizes().stream()
                .mapToInt(Integer::intValue)
                .sum();
        return new Certificate(
                program.name(),
                goal,
                solvable,
                all,
                unreachable,
                totals.byExcess,
                totals.lost,
                totals.smallestLost,
                totals.smallestLonger,
                totals.worst);
    }

    private Accumulator work(BatchProgram program, Queue<List<Board>> shares, Accumulator totals, Progress progress) {
        try (BatchRunner runner = program.open(goal)) {
            for (List<Board> share = shares.poll(); share != null; share = shares.poll()) {
                runner.solve(
                        share,
                        Task.Search.Listening.NONE,
                        result -> {
                            totals.add(result);
                            progress.advance(1);
                        },
                        failure -> true);
            }
            return totals;
        } finally {
            // If this thread has failed, the others needn't go on.
            shares.clear();
        }
    }

    private final class Accumulator {
        private final SortedMap<Integer, Integer> byExcess = new TreeMap<>();
        private final SortedMap<Verdict, Integer> lost = new TreeMap<>();
        private @Nullable BoardFailure smallestLost;
        private Certificate.@Nullable LongPath smallestLonger;
        private Certificate.@Nullable LongPath worst;

        synchronized void add(BoardResult result) {
            if (result instanceof BoardResult.Lost loss) {
                lost.merge(loss.failure().verdict(), 1, Integer::sum);
                smallestLost = first(smallestLost, loss.failure(), BoardFailure.SMALLEST_FIRST);
            } else if (result instanceof BoardResult.Right right && Parity.reachable(right.board(), goal)) {
                byExcess.merge(right.excess(), 1, Integer::sum);
                if (right.excess() > 0) {
                    Certificate.LongPath longPath = new Certificate.LongPath(
                            right.board(),
                            right.lengths().optimal(),
                            right.lengths().moves());
                    smallestLonger = first(smallestLonger, longPath, Certificate.LongPath.SMALLEST_FIRST);
                    worst = first(worst, longPath, Certificate.LongPath.WORST_FIRST);
                }
            }
        }

        private static <T> T first(@Nullable T known, T found, Comparator<T> order) {
            return known == null || order.compare(found, known) < 0 ? found : known;
        }
    }
}
