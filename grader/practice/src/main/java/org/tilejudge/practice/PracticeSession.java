package org.tilejudge.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.practice.check.CheckResult;
import org.tilejudge.practice.check.DrillCheck;
import org.tilejudge.practice.check.FailureCauses;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.Lesson;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.History;
import org.tilejudge.practice.history.HistoryFile;
import org.tilejudge.support.InputErrors;

/** Runs the drills. Between commands all state is in the history, so any terminal can go on where another stopped. */
public final class PracticeSession {

    private static final String FILE = "Solution.java";

    private final HistoryFile historyFile;
    private final Clock clock;

    /**
     * The result of a check, and the drill's status after it.
     *
     * @param counted whether it went into the history, which a check of a finished attempt doesn't
     * @param submission the file as it was checked
     */
    public record Checked(DrillStatus status, CheckResult result, boolean counted, Submission submission) {

        /** Looks for the causes of its failure, if it has one. That takes further runs. */
        public FailureCauses causes(Judge judge) {
            return result.failure() == null
                    ? FailureCauses.NONE
                    : FailureCauses.of(status.drill(), submission, result.failure(), judge);
        }
    }

    /** Uses this history, which is read anew by each command. */
    public PracticeSession(HistoryFile historyFile, Clock clock) {
        this.historyFile = historyFile;
        this.clock = Clock.tick(clock, Duration.ofSeconds(1));
    }

    /** Returns the ladder as it stands. */
    public DrillLadder ladder() {
        return ladder(historyFile.read());
    }

    /** Returns the drill that was worked on last. */
    public Drill current() {
        return historyFile.read().recent().stream()
                .findFirst()
                .orElseThrow(() -> new InputException(Message.of("practice.session.none-started")));
    }

    /** Resumes a drill's open attempt, or begins one in a new folder below {@code parent}. No file is overwritten. */
    public DrillStatus start(Drill drill, Path parent, Language language) {
        String starterCode = drill.starterCode(language);
        return status(drill, historyFile.update(history -> {
            Instant now = clock.instant();
            DrillAttempt attempt = history.latest(drill)
                    .filter(DrillAttempt::isOpen)
                    .orElseGet(() -> DrillAttempt.begin(
                            drill, unusedFolder(parent, drill).resolve(FILE), now));
            if (!Files.exists(attempt.file())) {
                create(attempt.file(), starterCode);
            }
            return history.with(attempt.inState(DrillAttempt.State.RUNNING, now), now);
        }));
    }

    /** Returns the file of a drill's latest attempt. */
    public Path file(Drill drill) {
        return existingFile(drill, latest(drill, historyFile.read()));
    }

    /** Runs the hidden tests. A pass stops the clock at the moment that the check was asked for. */
    public Checked check(Drill drill, Judge judge, Function<Path, Submission> reader) {
        Instant asked = clock.instant();
        DrillAttempt attempt = latest(drill, historyFile.read());
        Submission submission = reader.apply(existingFile(drill, attempt));
        CheckResult result = new DrillCheck(judge, drill, submission).run();
        if (!attempt.isOpen() || result.verdict() == Verdict.JE) {
            return new Checked(status(drill, historyFile.read()), result, false, submission);
        }
        // The history wasn't locked while the tests ran, so another terminal may have ended the attempt.
        AtomicBoolean counted = new AtomicBoolean();
        History after = historyFile.update(history -> {
            DrillAttempt present = latest(drill, history);
            if (!present.isOpen() || !present.isSame(attempt)) {
                return history;
            }
            counted.set(true);
            DrillAttempt.State state =
                    result.verdict() == Verdict.AC ? DrillAttempt.State.PASSED : DrillAttempt.State.RUNNING;
            return history.with(present.checked().inState(state, asked), asked);
        });
        return new Checked(status(drill, after), result, counted.get(), submission);
    }

    /** Takes the next hint, if one is left, and sets the clock running. */
    public DrillStatus hint(Drill drill) {
        int all = Lesson.of(drill, Language.ENGLISH).hints().size();
        return change(drill, DrillAttempt.State.RUNNING, attempt -> attempt.hints() < all ? attempt.hinted() : attempt);
    }

    /** Stops the clock. */
    public DrillStatus pause(Drill drill) {
        return change(drill, DrillAttempt.State.PAUSED, UnaryOperator.identity());
    }

    /** Ends the attempt without a pass. */
    public DrillStatus giveUp(Drill drill) {
        return change(drill, DrillAttempt.State.GIVEN_UP, UnaryOperator.identity());
    }

    /** Returns a finished attempt, for which the model solution may be shown. */
    public DrillStatus review(Drill drill) {
        History history = historyFile.read();
        if (latest(drill, history).isOpen()) {
            throw new InputException(Message.of("practice.session.still-open", drill.id()));
        }
        return status(drill, history);
    }

    private DrillStatus change(Drill drill, DrillAttempt.State state, UnaryOperator<DrillAttempt> change) {
        return status(drill, historyFile.update(history -> {
            DrillAttempt attempt = latest(drill, history);
            if (!attempt.isOpen()) {
                throw notOpen(drill);
            }
            Instant now = clock.instant();
            return history.with(change.apply(attempt).inState(state, now), now);
        }));
    }

    private DrillStatus status(Drill drill, History history) {
        return new DrillStatus(drill, ladder(history));
    }

    private DrillLadder ladder(History history) {
        return new DrillLadder(history, ZonedDateTime.now(clock));
    }

    private static DrillAttempt latest(Drill drill, History history) {
        return history.latest(drill).orElseThrow(() -> notOpen(drill));
    }

    private static Path existingFile(Drill drill, DrillAttempt attempt) {
        if (!Files.exists(attempt.file())) {
            throw new InputException(Message.of("practice.session.file-gone", attempt.file(), drill.id()));
        }
        return attempt.file();
    }

    private static InputException notOpen(Drill drill) {
        return new InputException(Message.of("practice.session.not-open", drill.id()));
    }

    /** A repeat starts from nothing, beside the earlier work. */
    private static Path unusedFolder(Path parent, Drill drill) {
        Path base = parent.toAbsolutePath().normalize();
        Path folder = base.resolve(drill.id());
        for (int number = 2; Files.exists(folder, LinkOption.NOFOLLOW_LINKS); number++) {
            folder = base.resolve(drill.id() + "-" + number);
        }
        return folder;
    }

    private static void create(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw InputErrors.unusable(file, e);
        }
    }
}
