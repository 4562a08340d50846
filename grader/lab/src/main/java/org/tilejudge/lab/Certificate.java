package org.tilejudge.lab;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BoardFailure;

/**
 * A solver's results on many boards: how many were optimal, longer or wrong.
 *
 * @param boards the solvable boards tried
 * @param solvable how many there are in all
 * @param unreachableBoards the unreachable boards tried
 * @param byExcess how many valid paths were longer than optimal by each number of moves, 0 included
 * @param lost how many boards, solvable or not, got a wrong answer or none, by verdict
 * @param smallestLost the nearest to the goal of those
 * @param smallestLonger the nearest board whose path is valid but not a shortest one
 * @param worst the nearest of the boards with the greatest excess, if any has some
 */
public record Certificate(
        String solver,
        Board goal,
        int boards,
        int solvable,
        int unreachableBoards,
        SortedMap<Integer, Integer> byExcess,
        SortedMap<Verdict, Integer> lost,
        @Nullable BoardFailure smallestLost,
        @Nullable LongPath smallestLonger,
        @Nullable LongPath worst) {

    /** A valid path that isn't a shortest one. */
    public record LongPath(Board board, int distance, int length) {
        static final Comparator<LongPath> SMALLEST_FIRST = Comparator.comparingInt(LongPath::distance)
                .thenComparing(longPath -> longPath.board().tiles(), Arrays::compare);
        static final Comparator<LongPath> WORST_FIRST = Comparator.<LongPath>comparingInt(
                        longPath -> longPath.distance() - longPath.length())
                .thenComparing(SMALLEST_FIRST);
    }

    /** Returns how many solvable boards got a shortest path. */
    public int optimalCount() {
        return byExcess.getOrDefault(0, 0);
    }

    /** Returns how many boards got a wrong answer or none. */
    public int wrongCount() {
        return lost.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns the most extra moves of any valid path, or {@code null} if there was none. */
    public @Nullable Integer worstExcess() {
        return byExcess.isEmpty() ? null : byExcess.lastKey();
    }

    /** Returns the mean extra moves of the valid paths, or {@code null} if there was none. */
    public @Nullable Double meanExcess() {
        double extra = byExcess.entrySet().stream()
                .mapToDouble(row -> (double) row.getKey() * row.getValue())
                .sum();
        return byExcess.isEmpty()
                ? null
                : extra / byExcess.values().stream().mapToInt(Integer::intValue).sum();
    }
}
