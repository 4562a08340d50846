package org.tilejudge.contest.judging;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.store.SubmissionStore;

/**
 * Chooses what to judge next: new submissions, then trial runs, then rejudgings. Nobody has two judged at once, and
 * whoever was served longest ago goes first.
 */
final class JudgingQueue {

    private final SubmissionStore submissions;
    private final Map<Long, QueuedWork.Trial> trials = new LinkedHashMap<>();
    private final Set<Long> beingServed = new HashSet<>();
    private final Map<Long, Long> lastServed = new HashMap<>();
    private long served;

    JudgingQueue(SubmissionStore submissions) {
        this.submissions = submissions;
    }

    /** Adds a trial run, in place of one that its owner has waiting. */
    synchronized void add(QueuedWork.Trial trial) {
        trials.put(trial.owner(), trial);
        wake();
    }

    /** Waits for work. Its owner gets no other turn until this one is {@link #done}. */
    synchronized QueuedWork take() throws InterruptedException {
        Optional<QueuedWork> next = next();
        while (next.isEmpty()) {
            wait();
            next = next();
        }
        if (next.get() instanceof QueuedWork.Trial trial) {
            trials.remove(trial.owner());
        }
        beingServed.add(next.get().owner());
        return next.get();
    }

    /** A trial run doesn't cost its owner their place. */
    synchronized void done(QueuedWork work) {
        beingServed.remove(work.owner());
        if (work instanceof QueuedWork.Stored) {
            lastServed.put(work.owner(), ++served);
        }
        wake();
    }

    synchronized void wake() {
        notifyAll();
    }

    private Optional<QueuedWork> next() {
        Optional<StoredSubmission> stored = submissions.nextInLine().stream()
                .filter(submission -> !beingServed.contains(submission.owner()))
                .min(Comparator.comparing((StoredSubmission submission) -> submission.judgement() != null)
                        .thenComparing(submission -> lastServed.getOrDefault(submission.owner(), 0L))
                        .thenComparingLong(StoredSubmission::number));
        return stored.filter(submission -> submission.judgement() == null)
                .<QueuedWork>map(QueuedWork.Stored::new)
                .or(() -> trials.values().stream()
                        .filter(trial -> !beingServed.contains(trial.owner()))
                        .findFirst())
                .or(() -> stored.map(QueuedWork.Stored::new));
    }
}
