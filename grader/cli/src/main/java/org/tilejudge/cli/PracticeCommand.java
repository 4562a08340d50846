package org.tilejudge.cli;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.cli.Option;
import org.tilejudge.message.Message;
import org.tilejudge.practice.DrillStatus;
import org.tilejudge.practice.PracticeSession;
import org.tilejudge.practice.drill.Drill;
import org.tilejudge.practice.drill.TypedCall;
import org.tilejudge.practice.history.DataFolder;
import org.tilejudge.practice.history.DrillLadder;
import org.tilejudge.practice.history.HistoryFile;
import org.tilejudge.practice.view.DrillView;
import org.tilejudge.practice.view.LadderView;
import org.tilejudge.practice.view.PracticeJson;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Json;

/** Timed drills for interviews. */
final class PracticeCommand implements Command {

    private static final Option DIR = Flags.valued("dir", "DIR", Message.of("cli.practice.option.dir"));

    private final Clock clock;

    enum Action {
        START,
        RUN,
        CHECK,
        HINT,
        PAUSE,
        GIVE_UP,
        REVIEW,
        STATS
    }

    PracticeCommand(Clock clock) {
        this.clock = clock;
    }

    @Override
    public Manual manual() {
        return new Manual(
                "practice",
                "[ACTION [DRILL] [INPUT...]]",
                Message.of("cli.practice.summary"),
                Message.of("practice.help.details", Message.of("cli.practice.details")),
                Flags.all(List.of(DIR), PracticeRuns.OPTIONS, SubmissionFlags.READING, List.of(Flags.JSON)),
                List.of(
                        "practice",
                        "practice start",
                        "practice start bfs-path --dir drills",
                        "practice run 867254301",
                        "practice check",
                        "practice check --watch"));
    }

    @Override
    public Exit run(Call call) {
        HistoryFile history = new HistoryFile(DataFolder.of(
                call.terminal().environment(),
                System.getProperty("os.name"),
                Path.of(System.getProperty("user.home"))));
        PracticeSession session = new PracticeSession(history, clock);
        List<String> words = call.operands();
        if (words.isEmpty()) {
            PracticeRuns.refuseOptions(call);
            call.answer(
                    session.ladder(), PracticeJson::ladder, (ladder, screen) -> new LadderView(screen).ladder(ladder));
            return Exit.DONE;
        }
        Action action = Texts.constant(Message.of("cli.kind.action"), words.get(0), Action.values());
        if (action != Action.RUN && action != Action.CHECK) {
            PracticeRuns.refuseOptions(call);
        }
        if (action != Action.RUN && words.size() > (action == Action.STATS ? 1 : 2)) {
            throw call.misuse(Message.of("cli.got.words", Texts.clip(String.join(" ", words))));
        }
        List<String> rest = words.subList(1, words.size());
        Optional<Drill> named = action == Action.RUN
                ? TypedCall.drillBefore(rest)
                : rest.stream().findFirst().map(Drill::named);
        Supplier<Drill> drill = () -> named.orElseGet(session::current);
        return switch (action) {
            case START -> show(call, start(session, named, call), PracticeJson::started, DrillView::started);
            case RUN ->
                new PracticeRuns(session, drill.get(), call).run(rest.subList(named.isPresent() ? 1 : 0, rest.size()));
            case CHECK -> new PracticeRuns(session, drill.get(), call).check();
            case HINT -> show(call, session.hint(drill.get()), PracticeJson::status, DrillView::hinted);
            case PAUSE -> show(call, session.pause(drill.get()), PracticeJson::status, DrillView::paused);
            case GIVE_UP -> show(call, session.giveUp(drill.get()), PracticeJson::reviewed, DrillView::reviewed);
            case REVIEW -> show(call, session.review(drill.get()), PracticeJson::reviewed, DrillView::reviewed);
            case STATS -> stats(session.ladder(), history.path(), call);
        };
    }

    private static DrillStatus start(PracticeSession session, Optional<Drill> named, Call call) {
        return session.start(
                named.orElseGet(() -> session.ladder().next().drill()),
                call.value(DIR, UserFiles::of).orElse(Path.of("")),
                call.terminal().language());
    }

    private static Exit stats(DrillLadder ladder, Path file, Call call) {
        call.answer(
                ladder,
                (same, json) -> PracticeJson.ladder(same, json.put("history", file.toString())),
                (same, screen) -> new LadderView(screen).stats(same, file));
        return Exit.DONE;
    }

    private static Exit show(Call call, DrillStatus status, Json.Fields<DrillStatus> json, Consumer<DrillView> view) {
        call.answer(status, json, (same, screen) -> view.accept(new DrillView(same, screen)));
        return Exit.DONE;
    }
}
