package org.tilejudge.contest.model;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Verdict;

/**
 * A submission that is safely on disk.
 *
 * @param owner its entrant's number
 * @param problem the label
 * @param round how often it has been sent back to be judged again
 * @param waiting whether a judgement is yet to come
 * @param judgement the latest, which stands while another is awaited
 * @param judged when that was given, where it is on record
 */
public record StoredSubmission(
        long number,
        long owner,
        String problem,
        Instant arrived,
        String name,
        int round,
        boolean waiting,
        @Nullable Judgement judgement,
        @Nullable Instant judged) {

    /** Returns the verdict, once there is one. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(judgement).map(Judgement::verdict);
    }
}
