package org.tilejudge.contest.judging;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.store.SubmissionStore;

/**
 * Chooses the next submission to judge. Nobody has two judged at once, and whoever was served longest ago goes first.
 */
final class JudgingQueue {
    private final SubmissionStore submissions;
    private final Set<Long> beingServed = new HashSet<>();
    private final Map<Long, Long> lastServed = new HashMap<>();
    private long served;

    JudgingQueue(SubmissionStore submissions) {
        this.submissions = submissions;
    }

    /** Waits for a submission. Its owner gets no other turn until this one is {@link #done}. */
    synchronized StoredSubmission take() throws InterruptedException {
        Optional<StoredSubmission> next = next();
        while (next.isEmpty()) {
            wait();
            next = next();
        }
        beingServed.add(next.get().owner());
        return next.get();
    }

    synchronized void done(StoredSubmission submission) {
        beingServed.remove(submission.owner());
        lastServed.put(submission.owner(), ++served);
        wake();
    }

    synchronized void wake() {
        notifyAll();
    }

    /** A rejudging of all must not hold up what comes in meanwhile. */
    private Optional<StoredSubmission> next() {
        return submissions.nextInLine().stream()
                .filter(submission -> !beingServed.contains(submission.owner()))
                .min(Comparator.comparing((StoredSubmission submission) -> submission.judgement() != null)
                        .thenComparing(submission -> lastServed.getOrDefault(submission.owner(), 0L))
                        .thenComparingLong(StoredSubmission::number));
    }
}
