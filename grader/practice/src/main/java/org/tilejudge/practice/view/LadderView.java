package org.tilejudge.practice.view;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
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

    /** Prints to this screen, in its language. */
    public LadderView(Screen screen) {
        this.screen = screen;
        this.language = screen.language();
    }

    /** Prints the drills, where each stands, and what to do next. */
    public void ladder(DrillLadder ladder) {
        Table table = new Table(
                Message.of("practice.column.drill"),
                Message.of("practice.column.budget"),
                Message.of("practice.column.last-try"),
                Message.of("practice.column.repeat-on"));
        for (DrillRecord record : ladder.records()) {
            Drill drill = record.drill();
            table.row(
                    String.format(Locale.ROOT, "%2d %-15s", drill.number(), drill.id())
                            + Lesson.of(drill, language).title(),
                    Wording.clock(drill.budget()),
                    record.latest()
                            .map(attempt -> Wording.outcome(record, attempt))
                            .orElse(Message.NONE),
                    Wording.due(ladder, record));
        }
        table.print(screen);
        screen.line("").line(Screen.Tone.STRONG, Wording.next(ladder));
    }

    /** Prints the figures of the drills that have been tried. */
    public void stats(DrillLadder ladder, Path file) {
        Instant now = ladder.now().toInstant();
        List<DrillRecord> tried = ladder.records().stream()
                .filter(record -> !record.attempts().isEmpty())
                .toList();
        Table table = new Table(
                Message.of("practice.column.drill"),
                Message.of("practice.column.tries"),
                Message.of("practice.column.passes"),
                Message.of("practice.column.hints"),
                Message.of("practice.column.best"),
                Message.of("practice.column.latest"),
                Message.of("practice.column.budget"),
                Message.of("practice.column.streak"),
                Message.of("practice.column.repeat-on"));
        Duration total = Duration.ZERO;
        for (DrillRecord record : tried) {
            table.row(
                    record.drill().id(),
                    record.attempts().size(),
                    record.passes().size(),
                    record.attempts().stream().mapToInt(DrillAttempt::hints).sum(),
                    record.best().map(Wording::clock).orElse(""),
                    Wording.clock(record.latest().orElseThrow().spent(now)),
                    Wording.clock(record.drill().budget()),
                    record.streak(),
                    Wording.due(ladder, record));
            total = record.attempts().stream()
                    .map(attempt -> attempt.spent(now))
                    .reduce(total, Duration::plus);
        }
        if (!tried.isEmpty()) {
            table.print(screen);
            screen.line("");
        }
        screen.line(Message.of(
                "practice.ladder.totals",
                tried.stream().filter(record -> !record.passes().isEmpty()).count(),
                ladder.records().size(),
                Wording.clock(total)));
        screen.line(Screen.Tone.FAINT, Message.of("practice.ladder.streak"));
        screen.line(Screen.Tone.FAINT, Message.of("practice.ladder.history", file));
        screen.line("").line(Screen.Tone.STRONG, Wording.next(ladder));
    }
}
