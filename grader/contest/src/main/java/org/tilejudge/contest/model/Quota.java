package org.tilejudge.contest.model;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/**
 * The limits on one user's uploads, submissions and attempts to sign in.
 *
 * @param upload the largest submission, both as sent and unpacked
 * @param perMinute a contestant's submissions in any minute
 * @param perProblem a contestant's submissions to one problem
 * @param runsPerMinute a contestant's trial runs in any minute
 * @param wrongCodes wrong codes from one address in any minute
 */
public record Quota(Size upload, int perMinute, int perProblem, int runsPerMinute, int wrongCodes) {
    /** The limits that the contest file doesn't set. */
    public static final Quota DEFAULT = new Quota(Size.mib(2), 6, 100, 6, 20);

    /** Returns how long it is until one more keeps within a limit a minute, given the earlier ones in their order. */
    public static long secondsToWait(List<Instant> earlier, int perMinute, Instant now) {
        if (earlier.size() < perMinute) {
            return 0;
        }
        Duration wait =
                Duration.between(now, earlier.get(earlier.size() - perMinute)).plusMinutes(1);
        return Math.max(0, wait.plusMillis(999).toSeconds());
    }

    /** Returns the refusal of an upload that is larger. */
    public Refusal tooLarge() {
        return new Refusal(Refusal.Kind.TOO_LARGE, Message.of("contest.refusal.too-large", upload));
    }
}
