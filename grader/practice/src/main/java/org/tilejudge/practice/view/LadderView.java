package org.tilejudge.practice.view;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.tilejudge.message.Language;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.Lesson;
import org.tilejudge.practice.history.DrillAttempt;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.DrillRecord;
import org.tilejudge.view.Screen;
import org.tilejudge.view.Table;

/** The whole ladder for a person. */
public final class LadderView {

    private final Screen screen;
    private final Language language;
    private final Wording wording;

    /** Prints nothing yet. */
    public LadderView(Screen screen) {
        this.screen = screen.verbatim();
        this.language = screen.language();
        this.wording = new Wording(language);
    }

    /** Prints the drills, where each stands, and what to do next. */
    public void ladder(DrillLadder ladder) {
        Table table = table("drill", "budget", "last try", "repeat on");
        for (DrillRecord rung : ladder.rungs()) {
            Drill drill = rung.drill();
            table.row(
                    String.format(Locale.ROOT, "%2d %-15s", drill.number(), drill.id())
                            + Lesson.of(drill, language).title(),
                    Wording.clock(drill.budget()),
                    rung.latest().map(attempt -> wording.ending(rung, attempt)).orElse(""),
                    wording.due(ladder, rung));
        }
        table.print(screen);
        screen.line("").line(Screen.Tone.STRONG, wording.next(ladder));
    }

    /** Prints the figures of the drills that have been tried. */
    public void stats(DrillLadder ladder, Path file) {
        Instant now = ladder.now().toInstant();
        List<DrillRecord> tried = ladder.rungs().stream()
                .filter(rung -> !rung.attempts().isEmpty())
                .toList();
        Table table = table("drill", "tries", "passes", "hints", "best", "latest", "budget", "streak", "repeat on");
        Duration total = Duration.ZERO;
        for (DrillRecord rung : tried) {
            table.row(
                    rung.drill().id(),
                    rung.attempts().size(),
                    rung.passes().size(),
                    rung.attempts().stream().mapToInt(DrillAttempt::hints).sum(),
                    rung.best().map(Wording::clock).orElse(""),
                    Wording.clock(rung.latest().orElseThrow().spent(now)),
                    Wording.clock(rung.drill().budget()),
                    rung.streak(),
                    wording.due(ladder, rung));
            total = rung.attempts().stream().map(attempt -> attempt.spent(now)).reduce(total, Duration::plus);
        }
        if (!tried.isEmpty()) {
            table.print(screen);
            screen.line("");
        }
        screen.line(language.say(
                "You have passed {0} of {1} drills, and practised for {2}.",
                tried.stream().filter(rung -> !rung.passes().isEmpty()).count(),
                ladder.rungs().size(),
                Wording.clock(total)));
        screen.line(
                Screen.Tone.FAINT,
                language.say("A streak counts passes in a row within the budget and without hints."));
        screen.line(Screen.Tone.FAINT, language.say("Your history: {0}", file));
        screen.line("").line(Screen.Tone.STRONG, wording.next(ladder));
    }

    private Table table(String... heading) {
        return new Table(Arrays.stream(heading).map(language::say).toArray());
    }
}
