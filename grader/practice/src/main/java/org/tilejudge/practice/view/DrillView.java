package org.tilejudge.practice.view;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.practice.DrillStatus;
import org.tilejudge.practice.PracticeSession;
import org.tilejudge.practice.check.CheckResult;
import org.tilejudge.practice.check.FailureCauses;
import org.tilejudge.practice.drill.Lesson;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.view.Screen;

/** One attempt for a person, after each of the commands. */
public final class DrillView {

    private static final String INDENT = "  ";

    private final DrillStatus status;
    private final Screen screen;
    private final Language language;
    private final Lesson lesson;

    /** Prints to this screen, in its language. */
    public DrillView(DrillStatus status, Screen screen) {
        this.status = status;
        this.screen = screen;
        this.language = screen.language();
        this.lesson = Lesson.of(status.drill(), language);
    }

    /** Prints the task, the hints that were taken, and how to go on. */
    public void started() {
        title().block("", lesson.statement()).line("");
        hints();
        screen.line(
                Screen.Tone.STRONG,
                Message.of("practice.drill.write-in", status.attempt().file()));
        screen.line(Message.of("practice.drill.then"));
        clock();
    }

    /** Prints the hints so far, of which the last is the new one. */
    public void hinted() {
        hints();
        if (status.attempt().hints() >= lesson.hints().size()) {
            screen.line(Message.of("practice.drill.no-more-hints"));
        }
        clock();
    }

    /** Prints where the clock stopped. */
    public void paused() {
        clock();
        screen.line(Message.of("practice.drill.resume", Wording.command("start", status.drill())));
    }

    /** Prints the failing call and then looks for its causes, or prints the interviewer's questions after a pass. */
    public void checked(PracticeSession.Checked checked, Supplier<FailureCauses> causes) {
        CheckResult result = checked.result();
        Verdict verdict = result.verdict();
        screen.add(Screen.Tone.of(verdict), Wording.verdict(verdict, language));
        screen.line(
                "  " + language.text("practice.drill.passed", status.drill().id(), result.passed(), result.calls()));
        screen.line("");
        if (result.failure() != null) {
            new CallView(status.drill(), screen).failed(result.failure(), causes);
            screen.line("");
        }
        if (result.search() != null) {
            screen.block("", result.search().remark());
            new DiagnosisView(result.search().diagnosis()).print(screen);
            screen.line("");
        }
        if (!checked.counted()) {
            screen.line(Screen.Tone.FAINT, Message.of("practice.drill.not-counted"));
        } else if (status.attempt().isOpen()) {
            clock();
        } else {
            screen.line(Screen.Tone.STRONG, Message.of("practice.drill.follow-ups"));
            lesson.followUps().forEach(each -> screen.line(INDENT + "- " + each.question()));
            screen.line("").line(Message.of("practice.drill.review", Wording.command("review", status.drill())));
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
        screen.line(Message.of("practice.drill.own-code", status.attempt().file()));
        ending();
    }

    private Screen title() {
        return screen.line(Screen.Tone.STRONG, status.drill().number() + ". " + lesson.title())
                .line("");
    }

    private void hints() {
        List<String> hints = lesson.hints();
        for (int index = 0; index < Math.min(status.attempt().hints(), hints.size()); index++) {
            screen.line(Screen.Tone.STRONG, Message.of("practice.drill.hint", index + 1, hints.size()));
            screen.block(INDENT, hints.get(index)).line("");
        }
    }

    private void clock() {
        String spent = Wording.clock(status.spent());
        Duration budget = status.drill().budget();
        screen.line(
                status.spent().compareTo(budget) > 0 ? Screen.Tone.MIXED : Screen.Tone.PLAIN,
                status.attempt().state() == DrillAttempt.State.RUNNING
                        ? Message.of("practice.clock.running", spent, Wording.clock(budget))
                        : Message.of("practice.clock.stopped", spent, Wording.clock(budget)));
    }

    private void ending() {

        clock();
        screen.line(Message.of(
                "practice.drill.recorded",
                Wording.outcome(status.record(), status.attempt()),
                status.record().due().orElseThrow()));
        screen.line(Screen.Tone.STRONG, Wording.next(status.ladder()));
    }
}
