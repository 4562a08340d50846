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
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.store.Secrets;
import org.tilejudge.contest.store.SubmissionStore;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.submission.InputLimits;
import org.tilejudge.judge.submission.Submissions;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Digests;
import org.tilejudge.support.Texts;

/** Takes submissions. */
public record SubmissionService(ContestContext venue) {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_CLASS_NAME_CHARS = 200;

    /** A path that no zip or file system could hold would spoil the export for everybody. */
    private static final Pattern SOUND_PATH = Pattern.compile("\\P{Cntrl}{1,255}");

    /**
     * Returns once the submission is on disk.
     *
     * @param className the class to run, or empty to have it found
     * @param key the sender's own for this submission: sent again with it, the same files get the same receipt
     */
    public StoredSubmission take(Entrant sender, String label, ReceivedFile parcel, String className, String key) {
        Instant arrived = venue.now();
        String problem = venue.challenge(sender, label).label();
        Submission submission = read(parcel, className.strip().replaceFirst("\\.java$", ""));
        String identity =
                key.isEmpty() ? Secrets.token() : Digests.ofLines(key, problem, className, submission.digest());
        SubmissionStore ledger = venue.ledger();
        StoredSubmission receipt = venue.database()
                .atomically(() -> ledger.identified(sender, identity).orElseGet(() -> {
                    if (!sender.organises()) {
                        checkStanding(sender, arrived);
                        checkQuota(ledger.of(sender), problem, arrived);
                    }
                    return ledger.add(sender, problem, arrived, identity, submission);
                }));
        venue.dispatcher().wake();
        return receipt;
    }

    private Submission read(ReceivedFile parcel, String className) {
        Quota quota = venue.contest().quota();
        if (parcel.content().remaining() > quota.upload().bytes()) {
            throw quota.tooLarge();
        }
        if (!className.isEmpty() && (className.length() > MOST_CLASS_NAME_CHARS || !SourceVersion.isName(className))) {
            throw new InputException("'" + Texts.clip(className) + "' is no name of a class");
        }
        InputLimits limits =
                new InputLimits(quota.upload(), InputLimits.DEFAULT.files(), InputLimits.DEFAULT.nesting());
        Submission read = venue.folder().read(parcel.name(), parcel.bytes(), file -> {
            if (!parcel.name().matches("(?i)[^.].*\\.(java|zip|jar)")) {
                throw new InputException("send a .java file, a zip or a jar, not '" + parcel.name() + "'");
            }
            return Submissions.read(file, parcel.encoding(), limits);
        });
        checkPaths(read.sources().keySet());
        checkPaths(read.files().keySet());
        // A lone source was read under a name of ours.
        Map<String, String> sources = parcel.name().matches("(?i).*\\.java")
                ? Map.of(parcel.name(), String.join("", read.sources().values()))
                : read.sources();
        if (sources.values().stream().allMatch(String::isBlank)
                && read.files().keySet().stream().noneMatch(path -> path.endsWith(".class"))) {
            throw new InputException("there is no Java code in it");
        }
        return new Submission(
                parcel.name(), read.origin(), sources, read.files(), className.isEmpty() ? null : className);
    }

    private static void checkPaths(Set<String> paths) {
        for (String path : paths) {
            if (!SOUND_PATH.matcher(path).matches()) {
                throw new InputException(
                        "the path '" + Texts.clip(path) + "' has a control character or over 255 characters");
            }
        }
    }

    private void checkStanding(Entrant sender, Instant arrived) {
        if (sender.disqualified()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "you have been disqualified; speak to an organiser");
        }
        Schedule.Phase phase = venue.schedule().phase(arrived);
        if (phase != Schedule.Phase.RUNNING) {
            throw new Refusal(
                    Refusal.Kind.NOT_NOW,
                    phase == Schedule.Phase.ENDED ? "the contest is over" : "the contest hasn't started");
        }
    }

    private void checkQuota(List<StoredSubmission> earlier, String problem, Instant now) {
        Quota quota = venue.contest().quota();
        if (earlier.stream()
                        .filter(receipt -> receipt.problem().equals(problem))
                        .count()
                >= quota.perProblem()) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN,
                    "you have reached the limit of " + Texts.count(quota.perProblem(), "submission")
                            + " to one problem");
        }
        if (earlier.size() >= quota.perMinute()) {
            Duration wait = Duration.between(
                    now,
                    earlier.get(earlier.size() - quota.perMinute()).arrived().plus(MINUTE));
            if (wait.toMillis() > 0) {
                throw new Refusal(
                        Refusal.Kind.TOO_OFTEN,
                        "the limit is " + Texts.count(quota.perMinute(), "submission") + " a minute; try again in "
                                + (wait.toMillis() + 999) / 1000 + " s");
            }
        }
    }
}
