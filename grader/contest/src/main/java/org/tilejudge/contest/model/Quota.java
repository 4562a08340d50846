package org.tilejudge.contest.model;

import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/**
 * The limits on one user's uploads, submissions and attempts to sign in.
 *
 * @param upload the largest submission, both as sent and unpacked
 * @param perMinute a contestant's submissions in any minute
 * @param perProblem a contestant's submissions to one problem
 * @param wrongCodes wrong codes from one address in any minute
 */
public record Quota(Size upload, int perMinute, int perProblem, int wrongCodes) {
    /** The limits that the contest file doesn't set. */
    public static final Quota DEFAULT = new Quota(Size.mib(2), 6, 100, 20);

    /** Returns the refusal of an upload that is larger. */
    public Refusal tooLarge() {
        return new Refusal(Refusal.Kind.TOO_LARGE, Message.of("contest.refusal.too-large", upload));
    }
}
