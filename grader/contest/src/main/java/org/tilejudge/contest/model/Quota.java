package org.tilejudge.contest.model;

import org.tilejudge.judge.Size;

/**
 * What one visitor may ask of the server.
 *
 * @param upload the largest submission, both as sent and unpacked
 * @param perMinute a contestant's submissions in any minute
 * @param perProblem a contestant's submissions to one problem
 * @param wrongCodes wrong codes from one address in any minute
 */
public record Quota(Size upload, int perMinute, int perProblem, int wrongCodes) {
    /** Where the contest file is silent. */
    public static final Quota DEFAULT = new Quota(Size.mib(2), 6, 100, 20);

    /** Returns the refusal of an upload that is larger. */
    public Refusal tooLarge() {
        return new Refusal(Refusal.Kind.TOO_LARGE, "this is over the limit of " + upload + " for an upload");
    }
}
