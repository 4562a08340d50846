package org.tilejudge.practice.view;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilejudge.hints.view.DiagnosisView;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.practice.check.CheckFailure;
import org.tilejudge.practice.check.DrillRun;
import org.tilejudge.practice.check.FailureCauses;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.Lesson;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.support.Texts;
import org.tilejudge.view.BoardRow;
import org.tilejudge.view.Figures;
import org.tilejudge.view.Screen;

/** One call for a person: the one that failed a check, or one of their own. */
public final class CallView {

    private static final String INDENT = "  ";
    private static final int MOST_PRINTED_LINES = 10;

    private final Drill drill;
    private final Screen screen;
    private final Language language;

    /** Prints to this screen, in its language. */
    public CallView(Drill drill, Screen screen) {
        this.drill = drill;
        this.screen = screen;
        this.language = screen.language();
    }

    /** Prints all that the call printed, and below that how it did, where a long output can't hide it. */
    public void ran(DrillRun run) {
        if (!run.printed().isEmpty()) {
            run.printed().lines().forEach(screen::line);
            screen.line("");
        }
        CheckFailure failure = run.failure();
        screen.add(Screen.Tone.of(run.verdict()), Wording.verdict(run.verdict(), language));
        boolean wasMade = failure == null || failure.call() != null;
        screen.line(Screen.Tone.FAINT, wasMade ? INDENT + Figures.time(run.cpu()) : "")
                .line("");
        if (wasMade) {
            call(run.call(), run.answer());
        }
        if (failure != null) {
            fault(failure);
        }
    }

    /** Prints a check's failure, and then its causes, which may be a while in coming. */
    void failed(CheckFailure failure, Supplier<FailureCauses> causes) {
        TestCall call = failure.call();
        if (call != null) {
            call(call, failure.answer());
        }
        fault(failure);
        if (!failure.printed().isBlank()) {
            screen.line("").line(Screen.Tone.FAINT, INDENT + language.text("practice.drill.printed"));
            failure.printed()
                    .lines()
                    .limit(MOST_PRINTED_LINES)
                    .forEach(line -> screen.line(INDENT + INDENT + Texts.clip(line, 160)));
        }
        if (call != null) {
            screen.line("")
                    .block(
                            INDENT,
                            drill.algorithm().isPresent()
                                    ? Message.of("practice.drill.run-search")
                                    : Message.of("practice.drill.run"));
            screen.line(Screen.Tone.FAINT, INDENT + INDENT + drill.runCommand(call));
        }
        FailureCauses found = causes.get();
        for (Message remark : found.remarks()) {
            List<String> lines = remark.in(language).lines().toList();
            screen.line("").line(Screen.Tone.MIXED, language.text("hints.heading", lines.get(0)));
            lines.stream().skip(1).forEach(line -> screen.line(INDENT + line));
        }
        new DiagnosisView(found.diagnosis()).print(screen);
    }

    private void call(TestCall call, @Nullable String answer) {
        screen.line(Screen.Tone.STRONG, INDENT + call.expression());
        screen.line(INDENT
                + language.text("practice.drill.expected", call.expectation().wanted()));
        if (answer != null) {
            screen.line(INDENT + language.text("practice.drill.returned", answer));
        }
    }

    private void fault(CheckFailure failure) {
        TestCall call = failure.call();
        failure.remarks().forEach(remark -> screen.block(INDENT, remark));
        screen.block(INDENT + INDENT, failure.trace());
        if (call != null && !call.boards().isEmpty()) {
            BoardRow boards = new BoardRow();
            call.boards().forEach((parameter, board) -> boards.add(Message.verbatim(parameter), board));
            boards.print(screen.line(""), INDENT);
        }
        if (failure.isCostly()) {
            screen.line("").block(INDENT, Lesson.of(drill, language).cost());
        }
    }
}
