package org.tilejudge.puzzle.slips;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/** Finds a pool: it screens boards for each slip, runs many searches on the best, and covers those greedily. */
final class PoolSearch {
    private static final int HIDDEN_SETS = 12;
    private static final int PUBLIC_BOARDS = 12;
    private static final int HIDDEN_BOARDS = 8;
    private static final int MOST_SUSPECTS = 600;
    private static final int SCREENING_SEARCHES = 12;
    private static final int COVERED_SEARCHES = 288;
    private static final int CANDIDATES_PER_SLIP = 20;

    /** A search that is caught twice is likelier to be caught with yet another tie-break, but the first time counts. */
    private static final double[] WORTH_OF_A_CATCH = {1, 0.002, 0.0002, 0};

    private final BoardGraph graph;
    private final List<Slip> slips;
    private final double[] weights;
    private final List<Candidate> published = new ArrayList<>();

    private record Candidate(int board, BitSet caught) {}

    PoolSearch(BoardGraph graph) {
        this.graph = graph;
        slips = Slip.all(graph).stream()
                .map(slip -> slip.sample(COVERED_SEARCHES))
                .toList();
        weights = slips.stream()
                .flatMapToDouble(slip -> slip.searches().stream()
                        .mapToDouble(search ->
                                (double) slip.weight() / slip.searches().size()))
                .toArray();
    }

    /**
     * Returns the public set, and then hidden ones, each chosen from a random half of the candidates. Hints and shipped
     * problems show the first pool's public set, so no hidden set has its boards.
     */
    List<List<Board>> sets(int[] boards) {
        List<Candidate> candidates = new ArrayList<>(slips.stream()
                .flatMap(slip -> best(slip, boards).stream())
                .distinct()
                .sorted()
                .map(this::tried)
                .toList());
        List<List<Candidate>> sets = new ArrayList<>(List.of(cover(candidates, PUBLIC_BOARDS)));
        if (published.isEmpty()) {
            published.addAll(sets.get(0));
        }
        candidates.removeAll(published);
        Random random = new Random(1);
        while (sets.size() <= HIDDEN_SETS) {
            Collections.shuffle(candidates, random);
            sets.add(cover(candidates.subList(0, (candidates.size() + 1) / 2), HIDDEN_BOARDS));
        }
        return sets.stream()
                .map(set -> set.stream().map(each -> graph.board(each.board())).toList())
                .toList();
    }

    private List<Integer> best(Slip slip, int[] boards) {
        List<IntPredicate> sample = slip.sample(SCREENING_SEARCHES).searches();
        return IntStream.of(boards)
                .filter(slip::mayShowOn)
                .limit(MOST_SUSPECTS)
                .mapToObj(board -> Map.entry(
                        board,
                        sample.stream().filter(search -> search.test(board)).count()))
                .sorted(comparingLong(hits -> -hits.getValue()))
                .limit(CANDIDATES_PER_SLIP)
                .map(Map.Entry::getKey)
                .toList();
    }

    private Candidate tried(int board) {
        BitSet caught = new BitSet();
        int search = 0;
        for (Slip slip : slips) {
            boolean mayShow = slip.mayShowOn(board);
            for (IntPredicate misses : slip.searches()) {
                caught.set(search++, mayShow && misses.test(board));
            }
        }
        return new Candidate(board, caught);
    }

    private List<Candidate> cover(List<Candidate> candidates, int most) {
        List<Candidate> left = new ArrayList<>(candidates);
        List<Candidate> chosen = new ArrayList<>();
        int[] catches = new int[weights.length];
        while (chosen.size() < most && !left.isEmpty()) {
            Candidate best = Collections.max(left, comparingDouble(candidate -> worth(candidate, catches)));
            best.caught().stream().forEach(search -> catches[search]++);
            left.remove(best);
            chosen.add(best);
        }
        return chosen;
    }

    /** Of two boards that catch about as much, the nearer is worth more. */
    private double worth(Candidate candidate, int[] catches) {
        double sum = 0;
        for (int search : candidate.caught().stream().toArray()) {
            sum += weights[search] * WORTH_OF_A_CATCH[Math.min(catches[search], WORTH_OF_A_CATCH.length - 1)];
        }
        return sum / graph.distance(candidate.board());
    }
}
