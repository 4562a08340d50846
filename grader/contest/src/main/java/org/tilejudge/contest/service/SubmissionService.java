package org.tilejudge.contest.service;

import java.time.Instant;
import java.util.List;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.Secrets;

/** Checks and stores submissions. */
public record SubmissionService(ContestContext context) {
    /**
     * Returns once the submission is on disk.
     *
     * @param className the class to run, or empty to have it found
     * @param key the sender's idempotency key: the same files with the same key are stored only once
     * @param arrived when its last byte came
     */
    public StoredSubmission take(
            Entrant sender, String label, ReceivedFile upload, String className, String key, Instant arrived) {
        String problem = context.problem(sender, label).label();
        Submission submission = new UploadReader(context).read(upload, className);
        String identity =
                key.isEmpty() ? Secrets.token() : Digests.ofLines(key, problem, className, submission.digest());
        SubmissionStore submissions = context.submissions();
        StoredSubmission stored = context.database()
                .atomically(() -> submissions.identified(sender, identity).orElseGet(() -> {
                    if (!sender.organises()) {
                        checkMaySubmit(sender, arrived);
                        checkQuota(submissions.of(sender), problem, arrived);
                    }
                    return submissions.add(sender, problem, arrived, identity, submission);
                }));
        context.dispatcher().wake();
        return stored;
    }

    private void checkMaySubmit(Entrant sender, Instant arrived) {
        if (sender.disqualified()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.disqualified"));
        }
        Schedule schedule = context.schedule();
        Schedule.Phase phase = schedule.finalised().isPresent() ? Schedule.Phase.ENDED : schedule.phase(arrived);
        if (phase != Schedule.Phase.RUNNING) {
            throw new Refusal(
                    Refusal.Kind.NOT_NOW,
                    phase == Schedule.Phase.ENDED
                            ? Message.of("contest.refusal.over")
                            : Message.of("contest.refusal.not-started"));
        }
    }

    private void checkQuota(List<StoredSubmission> earlier, String problem, Instant now) {
        Quota quota = context.contest().quota();
        Schedule schedule = context.schedule();
        long counted = earlier.stream()
                .filter(stored -> stored.problem().equals(problem) && schedule.counts(stored))
                .count();
        if (counted >= quota.perProblem()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.per-problem", quota.perProblem()));
        }
        long wait = Quota.secondsToWait(
                earlier.stream().map(StoredSubmission::arrived).toList(), quota.perMinute(), now);
        if (wait > 0) {
            throw new Refusal(
                    Refusal.Kind.TOO_OFTEN, Message.of("contest.refusal.per-minute", quota.perMinute(), wait));
        }
    }
}
