package org.tilejudge.practice.view;

import java.time.Duration;
import java.util.List;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.practice.DrillStatus;
import org.tilejudge.practice.PracticeSession;
import org.tilejudge.practice.check.CheckFailure;
import org.tilejudge.practice.check.CheckResult;
import org.tilejudge.practice.drill.Lesson;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.support.Texts;
import org.tilejudge.view.BoardRow;
import org.tilejudge.view.Screen;

/** One attempt for a person, after each of the commands. */
public final class DrillView {

    private static final String INDENT = "  ";
    private static final int MOST_PRINTED_LINES = 10;

    private final DrillStatus status;
    private final Screen screen;
    private final Language language;
    private final Lesson lesson;

    /** Prints nothing yet. */
    public DrillView(DrillStatus status, Screen screen) {
        this.status = status;
        this.screen = screen.verbatim();
        this.language = screen.language();
        this.lesson = Lesson.of(status.drill(), language);
    }

    /** Prints the task, the hints that were taken, and how to go on. */
    public void started() {
        title().block("", lesson.statement()).line("");
        hints();
        screen.line(
                Screen.Tone.STRONG,
                language.say("Write your code in {0}", status.attempt().file()));
        screen.line(language.say("Then: tilejudge practice check (or hint, pause, give-up)"));
        clock();
    }

    /** Prints the hints so far, of which the last is the new one. */
    public void hinted() {
        hints();
        if (status.attempt().hints() >= lesson.hints().size()) {
            screen.line(language.say("There are no more hints. For the model solution: tilejudge practice give-up"));
        }
        clock();
    }

    /** Prints where the clock stopped. */
    public void paused() {
        clock();
        screen.line(language.say("To go on: {0}", Wording.command("start", status.drill())));
    }

    /** Prints the failing call, or the interviewer's questions after a pass. */
    public void checked(PracticeSession.Checked checked) {
        CheckResult checkup = checked.checkup();
        Verdict verdict = checkup.verdict();
        screen.add(Screen.Tone.of(verdict), verdict + " (" + language.translate(verdict.meaning()) + ")");
        screen.line("  "
                + language.say(
                        "{0} passed {1} of its {2} tests.", status.drill().id(), checkup.passed(), checkup.calls()));
        screen.line("");
        if (checkup.failure() != null) {
            failure(checkup.failure());
            screen.line("");
        }
        if (!checked.counted()) {
            screen.line(Screen.Tone.FAINT, language.say("This check doesn't go into your history."));
        } else if (status.attempt().isOpen()) {
            clock();
        } else {
            screen.line(Screen.Tone.STRONG, language.say("The interviewer goes on. Answer aloud:"));
            lesson.followUps().forEach(each -> screen.line(INDENT + "- " + each.question()));
            screen.line("")
                    .line(language.say(
                            "The answers and a model solution: {0}", Wording.command("review", status.drill())));
            ending();
        }
    }

    /** Prints the model solution, and the questions with their answers. */
    public void reviewed() {
        title().block(INDENT, status.drill().model()).line("");
        for (Lesson.FollowUp each : lesson.followUps()) {
            screen.line(Screen.Tone.STRONG, each.question())
                    .block(INDENT, each.answer())
                    .line("");
        }
        screen.line(language.say("Your own code is in {0}", status.attempt().file()));
        ending();
    }

    private Screen title() {
        return screen.line(Screen.Tone.STRONG, status.drill().number() + ". " + lesson.title())
                .line("");
    }

    private void hints() {
        List<String> hints = lesson.hints();
        for (int index = 0; index < Math.min(status.attempt().hints(), hints.size()); index++) {
            screen.line(Screen.Tone.STRONG, language.say("Hint {0} of {1}", index + 1, hints.size()));
            screen.block(INDENT, hints.get(index)).line("");
        }
    }

    private void failure(CheckFailure failure) {
        TestCall probe = failure.probe();
        if (probe != null) {
            screen.line(Screen.Tone.STRONG, INDENT + probe.call());
            screen.line(INDENT
                    + language.say(
                            "It should give: {0}", probe.expectation().wanted().in(language)));
            if (failure.answer() != null) {
                screen.line(INDENT + language.say("Your code gave: {0}", failure.answer()));
            }
        }
        failure.remarks().forEach(remark -> screen.block(INDENT, remark.in(language)));
        screen.block(INDENT + INDENT, failure.trace());
        if (probe != null && !probe.boards().isEmpty()) {
            BoardRow boards = new BoardRow();
            probe.boards().forEach(boards::add);
            boards.print(screen.line(""), INDENT);
        }
        if (failure.isCostly()) {
            screen.line("").block(INDENT, lesson.cost());
        }
        if (!failure.printed().isBlank()) {
            screen.line("").line(Screen.Tone.FAINT, INDENT + language.say("The start of what your code printed:"));
            failure.printed()
                    .lines()
                    .limit(MOST_PRINTED_LINES)
                    .forEach(line -> screen.line(INDENT + INDENT + Texts.clip(line, 160)));
        }
    }

    private void clock() {
        Duration budget = status.drill().budget();
        screen.line(
                status.spent().compareTo(budget) > 0 ? Screen.Tone.MIXED : Screen.Tone.PLAIN,
                language.say(
                        status.attempt().state() == DrillAttempt.State.RUNNING
                                ? "The clock is running: {0} of {1}."
                                : "The clock stopped at {0} of {1}.",
                        Wording.clock(status.spent()),
                        Wording.clock(budget)));
    }

    private void ending() {
        Wording wording = new Wording(language);
        clock();
        screen.line(language.say(
                "Recorded as: {0}. Repeat it on {1}.",
                wording.ending(status.rung(), status.attempt()),
                status.rung().due().orElseThrow()));
        screen.line(Screen.Tone.STRONG, wording.next(status.ladder()));
    }
}
