package org.tilejudge.lab;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.batch.BoardFailure;

/**
 * Solvers side by side on the same boards.
 *
 * @param boards how many were asked for at each distance; a small layer has fewer
 * @param rows by solver, and then by rising distance
 */
public record Comparison(Board goal, long seed, int boards, List<Row> rows) {

    /**
     * One solver at one distance.
     *
     * @param boards how many it was given; none once it has passed a limit on a nearer one
     * @param means over the boards with a valid path; {@code null} if there is none
     * @param failure the first board that got a wrong answer or none
     */
    public record Row(
            String solver,
            int distance,
            int boards,
            int optimalCount,
            int wrongCount,
            @Nullable Means means,
            @Nullable BoardFailure failure) {}

    /**
     * Figures for one board.
     *
     * @param generated {@code null}, like {@code expanded}, where the search was neither reported nor seen
     * @param steps from a second, counted run; {@code null} if that failed on any of the boards
     * @param memory the most kept alive on the distance's first board, in a run of its own; {@code null} if that failed
     */
    public record Means(
            double length,
            @Nullable Double generated,
            @Nullable Double expanded,
            Duration cpu,
            @Nullable Size memory,
            @Nullable Double steps) {}

    /** Returns the solvers' names, in order. */
    public List<String> solvers() {
        return rows.stream().map(Row::solver).distinct().toList();
    }

    /** Returns a solver's rows. */
    public List<Row> rowsOf(String solver) {
        return rows.stream().filter(row -> row.solver().equals(solver)).toList();
    }

    /** Returns the first board on which a solver failed, if it did. */
    public Optional<BoardFailure> firstFailure(String solver) {
        return rowsOf(solver).stream()
                .map(Row::failure)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Tells whether a solver has no figures because it is still a stub. */
    public boolean isUnwritten(String solver) {
        return firstFailure(solver).flatMap(BoardFailure::unwritten).isPresent()
                && rowsOf(solver).stream().allMatch(row -> row.means() == null || row.distance() == 0);
    }

    /** Returns the distances, rising. */
    public List<Integer> distances() {
        return rows.stream().map(Row::distance).distinct().toList();
    }
}
