package org.tilejudge.practice.view;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import org.tilejudge.message.Language;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.DrillRecord;

/** The words that several views share, in one language. */
record Wording(Language language) {

    /** Writes {@code 7:05} or {@code 1:07:05}. */
    static String clock(Duration time) {
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    String ending(DrillRecord rung, DrillAttempt attempt) {
        return language.say(
                switch (attempt.state()) {
                    case RUNNING -> "under way";
                    case PAUSED -> "on pause";
                    case GIVEN_UP -> "given up";
                    case PASSED ->
                        rung.isClean(attempt) ? "clean pass" : attempt.hints() > 0 ? "with hints" : "over budget";
                });
    }

    String due(DrillLadder ladder, DrillRecord rung) {
        return ladder.isDue(rung)
                ? language.say("due now")
                : rung.due().map(LocalDate::toString).orElse("");
    }

    String next(DrillLadder ladder) {
        DrillLadder.Next next = ladder.next();
        return language.say(
                switch (next.reason()) {
                    case OPEN -> "Next, go on with: {0}";
                    case DUE -> "Next, repeat: {0}";
                    case NEW -> "Next, something new: {0}";
                    case AHEAD -> "Nothing is due today. To work ahead: {0}";
                },
                command("start", next.drill()));
    }

    static String command(String action, Drill drill) {
        return "tilejudge practice " + action + " " + drill.id();
    }
}
