package org.tilejudge.contest.service;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Quota;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Digests;
import org.tilejudge.support.Texts;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.Secrets;

/** Checks and stores submissions. */
public record SubmissionService(ContestContext context) {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_CLASS_NAME_CHARS = 200;

    /** A path that no zip or file system could hold would spoil the export for everybody. */
    private static final Pattern PORTABLE_PATH = Pattern.compile("\\P{Cntrl}{1,255}");

    /**
     * Returns once the submission is on disk.
     *
     * @param className the class to run, or empty to have it found
     * @param key the sender's idempotency key: the same files with the same key are stored only once
     */
    public StoredSubmission take(Entrant sender, String label, ReceivedFile upload, String className, String key) {
        Instant arrived = context.now();
        String problem = context.problem(sender, label).label();
        Submission submission = read(upload, className.strip().replaceFirst("\\.java$", ""));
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

    private Submission read(ReceivedFile upload, String className) {
        Quota quota = context.contest().quota();
        if (upload.content().remaining() > quota.upload().bytes()) {
            throw quota.tooLarge();
        }
        if (!className.isEmpty() && (className.length() > MOST_CLASS_NAME_CHARS || !SourceVersion.isName(className))) {
            throw new InputException(Message.of("contest.upload.class-name", Texts.clip(className)));
        }
        InputLimits limits =
                new InputLimits(quota.upload(), InputLimits.DEFAULT.files(), InputLimits.DEFAULT.nesting());
        Submission read = context.folder().read(upload.name(), upload.bytes(), file -> {
            if (!upload.name().matches("(?i)[^.].*\\.(java|zip|jar)")) {
                throw new InputException(Message.of("contest.upload.kind", upload.name()));
            }
            return Submissions.read(file, upload.encoding(), limits);
        });
        checkPaths(read.sources().keySet());
        checkPaths(read.files().keySet());
        // A lone source was read under a name of ours.
        Map<String, String> sources = upload.name().matches("(?i).*\\.java")
                ? Map.of(upload.name(), String.join("", read.sources().values()))
                : read.sources();
        if (sources.values().stream().allMatch(String::isBlank)
                && read.files().keySet().stream().noneMatch(path -> path.endsWith(".class"))) {
            throw new InputException(Message.of("contest.upload.no-code"));
        }
        return new Submission(
                upload.name(), read.origin(), sources, read.files(), className.isEmpty() ? null : className);
    }

    private static void checkPaths(Set<String> paths) {
        for (String path : paths) {
            if (!PORTABLE_PATH.matcher(path).matches()) {
                throw new InputException(Message.of("contest.upload.path", Texts.clip(path)));
            }
        }
    }

    private void checkMaySubmit(Entrant sender, Instant arrived) {
        if (sender.disqualified()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.disqualified"));
        }
        Schedule.Phase phase = context.schedule().phase(arrived);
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
        if (earlier.stream().filter(stored -> stored.problem().equals(problem)).count() >= quota.perProblem()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.per-problem", quota.perProblem()));
        }
        if (earlier.size() >= quota.perMinute()) {
            Duration wait = Duration.between(
                    now,
                    earlier.get(earlier.size() - quota.perMinute()).arrived().plus(MINUTE));
            if (wait.toMillis() > 0) {
                throw new Refusal(
                        Refusal.Kind.TOO_OFTEN,
                        Message.of("contest.refusal.per-minute", quota.perMinute(), (wait.toMillis() + 999) / 1000));
            }
        }
    }
}
