package org.tilejudge.contest.model;

import java.time.Instant;

/** What somebody has in a problem's editor. */
public record Draft(String source, Instant saved) {

    /** That of somebody who has typed nothing. */
    public static final Draft NONE = new Draft("", Instant.EPOCH);
}
