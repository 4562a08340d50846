package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.single.SingleRunner;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.practice.PracticeSession;
import org.tilejudge.practice.check.CheckFailure;
import org.tilejudge.practice.check.DrillRun;
import org.tilejudge.practice.check.SearchDrawing;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TestCall;
import org.tilejudge.practice.drill.TypedCall;
import org.tilejudge.practice.view.CallView;
import org.tilejudge.practice.view.DrillView;
import org.tilejudge.practice.view.PracticeJson;

/** The actions of {@code practice} that run the candidate's code. */
record PracticeRuns(PracticeSession session, Drill drill, Call call) {

    private static final Option WATCH = Flags.flag("watch", Message.of("practice.option.watch"));
    private static final Option HTML = Flags.valued("html", "FILE", Message.of("practice.option.html"));

    static final List<Option> OPTIONS = List.of(WATCH, HTML);

    /** Any other action would pass over them. */
    static void refuseOptions(Call call) {
        OPTIONS.stream().filter(call::has).findFirst().ifPresent(option -> {
            throw new InputException(Message.of("practice.option.only-for-runs", Flags.spelling(option)));
        });
    }

    /** Makes one call, and records nothing. */
    Exit run(List<String> input) {
        TestCall asked = TypedCall.read(drill, input);
        Optional<OutputFile> page = page();
        try (SingleRunner runner = new SingleRunner(SubmissionFlags.sandbox(call))) {
            return Watch.onceOrOnEachSave(call, WATCH, () -> read(session.file(drill)), submission -> {
                DrillRun run = DrillRun.of(drill, submission, asked, runner);
                call.answer(run, PracticeJson::ran, (same, screen) -> new CallView(drill, screen).ran(same));
                page.filter(any -> run.verdict() != Verdict.CE)
                        .ifPresent(
                                file -> draw(new SearchDrawing(drill, submission, asked, run.failure()), runner, file));
                return run.verdict();
            });
        }
    }

    /** Runs the hidden tests. */
    Exit check() {
        Optional<OutputFile> page = page();
        try (LocalJudge judge = LocalJudge.start(SubmissionFlags.sandbox(call))) {
            judge.expectSources();
            return Watch.onceOrOnEachSave(call, WATCH, () -> read(session.file(drill)), submission -> {
                PracticeSession.Checked checked = session.check(drill, judge, this::read);
                call.answer(
                        checked,
                        (same, json) -> PracticeJson.checked(same, same.causes(judge), json),
                        (same, screen) -> new DrillView(same.status(), screen).checked(same, () -> same.causes(judge)));
                page.ifPresent(file -> drawTheFailure(checked, file));
                return checked.result().verdict();
            });
        }
    }

    private Optional<OutputFile> page() {
        if (call.has(HTML)) {
            SearchDrawing.requireASearch(drill);
        }
        return call.value(HTML, OutputFile::of);
    }

    private Submission read(Path file) {
        return SubmissionFlags.read(file.toString(), call);
    }

    private void drawTheFailure(PracticeSession.Checked checked, OutputFile file) {
        CheckFailure failure = checked.result().failure();
        if (failure == null || failure.call() == null) {
            call.terminal().errors().line(Message.of("practice.draw.no-call"));
            return;
        }
        try (SingleRunner runner = new SingleRunner(SubmissionFlags.sandbox(call))) {
            draw(new SearchDrawing(drill, checked.submission(), failure.call(), failure), runner, file);
        }
    }

    private void draw(SearchDrawing drawing, SingleRunner runner, OutputFile file) {
        drawing.html(runner, call.terminal().language())
                .ifPresentOrElse(
                        html -> file.write(html, call),
                        () -> call.terminal().errors().line(Message.of("practice.draw.not-seen")));
    }
}
