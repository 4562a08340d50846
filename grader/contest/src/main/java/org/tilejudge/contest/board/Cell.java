package org.tilejudge.contest.board;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.model.Judgement;
import org.tilejudge.contest.model.Ranking;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.judge.Verdict;

/**
 * One entrant on one problem.
 *
 * @param judged the submissions that count as tries: no compile error does, nor under ICPC rules any after the solution
 * @param pending those that wait, met a fault of the judge, or came after the freeze
 * @param best the one that counts, or {@code null} if none has earned anything
 */
public record Cell(
        String problem, int judged, int pending, @Nullable Best best) {
    /** What each rejection before a solution costs under ICPC rules. */
    public static final int PENALTY_MINUTES = 20;

    private static final Comparator<Best> BETTER_FIRST =
            Comparator.comparingLong((Best best) -> -best.score).thenComparingLong(Best::effort);

    /**
     * A submission that counts.
     *
     * @param minute the whole minutes from the start to its arrival
     */
    public record Best(
            StoredSubmission submission,
            long minute,
            long score,
            @Nullable Long steps) {
        /** Steps that couldn't be counted are more than any that could. */
        long effort() {
            return steps == null ? Long.MAX_VALUE : steps;
        }
    }

    /** Takes the submissions in the order of their arrival. */
    public static Cell of(
            String problem,
            List<StoredSubmission> own,
            Ranking ranking,
            Schedule schedule,
            Predicate<StoredSubmission> hiddenByFreeze) {
        int judged = 0;
        int pending = 0;
        Best best = null;
        for (StoredSubmission submission : own) {
            Judgement judgement = submission.judgement();
            if (judgement == null || judgement.verdict() == Verdict.JE || hiddenByFreeze.test(submission)) {
                pending++;
            } else if (judgement.verdict() != Verdict.CE) {
                judged++;
                Best next = new Best(
                        submission,
                        schedule.elapsed(submission.arrived()).toMinutes(),
                        judgement.score(),
                        judgement.steps());
                if (ranking == Ranking.SCORE) {
                    best = better(best, next);
                } else if (judgement.verdict() == Verdict.AC) {
                    return new Cell(problem, judged, pending, next);
                }
            }
        }
        return new Cell(problem, judged, pending, best);
    }

    /** Returns the minutes that it costs under ICPC rules. */
    public long penalty() {
        return best == null ? 0 : best.minute + PENALTY_MINUTES * (judged - 1L);
    }

    private static @Nullable Best better(@Nullable Best earlier, Best later) {
        return later.score > 0 && (earlier == null || BETTER_FIRST.compare(later, earlier) < 0) ? later : earlier;
    }
}
