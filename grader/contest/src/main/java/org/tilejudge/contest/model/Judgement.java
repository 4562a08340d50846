package org.tilejudge.contest.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;

/**
 * What the board needs of a result.
 *
 * @param score in millionths, so that equal scores tie exactly
 * @param steps on the hidden tests that it passed, or {@code null} if they weren't all counted
 * @param basis that of the {@link ContestProblem} when it was judged
 */
public record Judgement(
        Verdict verdict, long score, @Nullable Long steps, String basis) {
    /** The score of a problem solved in full, which shows as 100 points. */
    public static final long FULL = 1_000_000;

    /** Returns a score as points, rounded down so that only a full one shows as 100. */
    public static BigDecimal points(long score) {
        return BigDecimal.valueOf(score / 100, 2);
    }
}
