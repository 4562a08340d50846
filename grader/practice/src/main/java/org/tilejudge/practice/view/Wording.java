package org.tilejudge.practice.view;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.DrillRecord;
import org.tilejudge.support.Texts;

/** The texts that several views share. */
final class Wording {

    private Wording() {}

    /** Writes {@code 7:05} or {@code 1:07:05}. */
    static String clock(Duration time) {
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    static String verdict(Verdict verdict, Language language) {
        return language.text("view.verdict", verdict, verdict.explanation());
    }

    static Message outcome(DrillRecord record, DrillAttempt attempt) {
        return switch (attempt.state()) {
            case RUNNING -> Message.of("practice.outcome.running");
            case PAUSED -> Message.of("practice.outcome.paused");
            case GIVEN_UP -> Message.of("practice.outcome.given-up");
            case PASSED ->
                record.isClean(attempt)
                        ? Message.of("practice.outcome.clean")
                        : attempt.hints() > 0
                                ? Message.of("practice.outcome.hinted")
                                : Message.of("practice.outcome.late");
        };
    }

    static Message due(DrillLadder ladder, DrillRecord record) {
        return ladder.isDue(record)
                ? Message.of("practice.ladder.due")
                : Message.verbatim(record.due().map(LocalDate::toString).orElse(""));
    }

    static Message next(DrillLadder ladder) {
        DrillLadder.Next next = ladder.next();
        return Message.of("practice.next." + Texts.word(next.reason()), command("start", next.drill()));
    }

    static String command(String action, Drill drill) {
        return "tilejudge practice " + action + " " + drill.id();
    }
}
