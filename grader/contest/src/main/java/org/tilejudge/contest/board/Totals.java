package org.tilejudge.contest.board;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Ranking;

/**
 * What an entrant is ranked by.
 *
 * @param last the minute of the latest submission that counts
 * @param steps {@code null} if some couldn't be counted
 */
public record Totals(
        int solved,
        long penalty,
        long last,
        long score,
        @Nullable Long steps) {
    static Totals of(List<Cell> cells) {
        List<Cell.Best> counted =
                cells.stream().map(Cell::best).filter(Objects::nonNull).toList();
        boolean allCounted = counted.stream().allMatch(best -> best.steps() != null);
        return new Totals(
                counted.size(),
                cells.stream().mapToLong(Cell::penalty).sum(),
                counted.stream().mapToLong(Cell.Best::minute).max().orElse(0),
                counted.stream().mapToLong(Cell.Best::score).sum(),
                allCounted ? counted.stream().mapToLong(Cell.Best::effort).sum() : null);
    }

    /** Puts the better first. Those that it can't tell apart share a rank. */
    static Comparator<Totals> order(Ranking ranking) {
        return switch (ranking) {
            case ICPC ->
                Comparator.comparingInt((Totals totals) -> -totals.solved)
                        .thenComparingLong(Totals::penalty)
                        .thenComparingLong(Totals::last);
            case SCORE ->
                Comparator.comparingLong((Totals totals) -> -totals.score)
                        .thenComparingLong(totals -> requireNonNullElse(totals.steps, Long.MAX_VALUE));
        };
    }
}
