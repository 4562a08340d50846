package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.apache.commons.cli.Option;
import org.tilejudge.authoring.PackageExport;
import org.tilejudge.authoring.ProblemDraft;
import org.tilejudge.authoring.Verification;
import org.tilejudge.authoring.Verifier;
import org.tilejudge.authoring.view.LibraryView;
import org.tilejudge.authoring.view.ProblemView;
import org.tilejudge.authoring.view.VerificationView;
import org.tilejudge.exercise.NamedProblem;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Problem;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Message;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;
import org.tilejudge.view.Screen;

/** Shows, makes, verifies and exports problems. */
final class ProblemCommand implements Command {
    private static final int USUAL_COUNT = 10;
    private static final Option TITLE = Flags.valued("title", "TEXT", Message.of("cli.problem.option.title"));
    private static final Option FORMAT = Flags.valued("format", "ID", Message.of("cli.problem.option.format"));
    private static final Option DISTANCES =
            Flags.valued("distances", "RANGE", Message.of("cli.problem.option.distances"));
    private static final Option COUNT = Flags.valued("count", "N", Message.of("cli.problem.option.count", USUAL_COUNT));
    private static final Option SEED = Flags.valued("seed", "TEXT", Message.of("cli.problem.option.seed"));
    private static final Option OUT = Flags.valued("out", "DIR|ZIP", Message.of("cli.problem.option.out"));
    private static final Option PASS_FAIL = Flags.flag("pass-fail", Message.of("cli.problem.option.pass-fail"));
    private static final List<Option> CHOICES =
            Flags.all(List.of(TITLE, Flags.SIZE, Flags.GOAL, FORMAT, DISTANCES, COUNT, SEED), SubmissionFlags.LIMITS);

    private enum Action {
        LIST,
        SHOW,
        NEW,
        VERIFY,
        EXPORT
    }

    @Override
    public Manual manual() {
        return new Manual(
                "problem",
                "list|show|new|verify|export [ID|DIR...]",
                Message.of("cli.problem.summary"),
                Message.of("cli.problem.details"),
                Flags.all(CHOICES, List.of(OUT, PASS_FAIL, SubmissionFlags.ISOLATION, Flags.JSON)),
                List.of(
                        "problem list",
                        "problem show poj1077",
                        "problem new six --size 2x3 --format acwing179 --count 8",
                        "problem verify six",
                        "problem export six --out six.zip"));
    }

    @Override
    public Exit run(Call call) {
        if (call.operands().isEmpty()) {
            throw call.misuse(Message.of("cli.got.nothing"));
        }
        Action action = Texts.constant(
                Message.of("cli.kind.problem-command"), call.operands().get(0), Action.values());
        List<String> named = call.operands().subList(1, call.operands().size());
        if (action != Action.VERIFY && named.size() != (action == Action.LIST ? 0 : 1)) {
            throw call.misuse(Message.of("cli.got.problems", named.size()));
        }
        call.only(
                switch (action) {
                    case LIST, SHOW -> List.of();
                    case NEW -> CHOICES;
                    case VERIFY -> List.of(SubmissionFlags.ISOLATION);
                    case EXPORT -> List.of(OUT, PASS_FAIL);
                });
        switch (action) {
            case LIST ->
                call.answer(
                        new LibraryView(
                                Problems.ids().stream().map(Problems::named).toList()),
                        LibraryView::write,
                        LibraryView::print);
            case SHOW -> show(call, named.get(0));
            case NEW -> make(call, UserFiles.of(named.get(0)));
            case EXPORT -> export(call, named.get(0));
            case VERIFY -> {
                return verify(call, named.isEmpty() ? Problems.ids() : named);
            }
        }
        return Exit.DONE;
    }

    private static void show(Call call, String typed) {
        Locale locale = call.terminal().language().locale();
        call.answer(
                inItsFolder(
                        typed,
                        folder -> new ProblemView(
                                Problems.read(folder),
                                Problems.statement(folder, locale).orElse(null))),
                ProblemView::write,
                ProblemView::print);
    }

    private static void make(Call call, Path folder) {
        Problem model = call.value(FORMAT, Problems::named).orElseGet(() -> Problems.named(NamedProblem.USUAL));
        String seed = call.value(SEED, String::strip)
                .orElseGet(() -> UUID.randomUUID().toString());
        ProblemDraft draft = new ProblemDraft(
                call.value(TITLE, String::strip).orElse(UserFiles.name(folder)),
                model,
                call.has(Flags.GOAL) || call.has(Flags.SIZE) ? BoardArguments.anyGoal(call) : null,
                call.value(DISTANCES, String::strip).orElse(null),
                call.value(COUNT, Texts::integer).orElse(USUAL_COUNT),
                seed,
                SubmissionFlags.limits(call, model.limits()));
        SortedMap<String, String> files = draft.files();
        NewFiles.write(folder, NewFiles.encoded(files));
        call.answer(
                folder,
                (same, json) ->
                        json.put("folder", folder.toString()).put("seed", seed).values("files", files.keySet()),
                (same, screen) -> screen.line(Message.of("cli.problem.wrote", draft.count(), folder, seed))
                        .line(Message.of("cli.problem.next", folder)));
    }

    private static Exit verify(Call call, List<String> named) {
        List<Verification> all = new ArrayList<>();
        try (Judge judge = LocalJudge.start(SubmissionFlags.sandbox(call))) {
            for (String typed : named) {
                Verification found = inItsFolder(typed, folder -> Verifier.verify(folder, judge));
                all.add(found);
                if (!call.has(Flags.JSON)) {
                    new VerificationView(found).print(call.terminal().screen());
                }
            }
        }
        call.answer(
                all,
                (same, json) -> json.objects(
                        "problems", all.stream().map(VerificationView::new).toList(), VerificationView::write),
                (same, screen) -> {});
        return all.stream().allMatch(Verification::passed) ? Exit.DONE : Exit.FAILED;
    }

    private static void export(Call call, String typed) {
        Path out = call.value(OUT, UserFiles::of).orElseThrow(() -> call.lacks(OUT));
        PackageExport export = inItsFolder(typed, folder -> {
            Problem problem = Problems.read(folder);
            return call.has(PASS_FAIL) ? PackageExport.passOrFail(problem, folder) : new PackageExport(problem, folder);
        });
        List<Message> notes = export.notes(UserFiles.name(out));
        if (UserFiles.name(out).toLowerCase(Locale.ROOT).endsWith(".zip")) {
            ZipFiles.write(out, "domjudge-problem.ini", NewFiles.encoded(export.files()));
        } else {
            NewFiles.write(out, NewFiles.encoded(export.files()));
        }
        call.answer(export, (same, json) -> json.put("file", out.toString()).values("notes", notes), (same, screen) -> {
            screen.line(Message.of("cli.wrote", out));
            notes.forEach(note -> screen.line(Screen.Tone.MIXED, Message.of("text.note", note)));
        });
    }

    /** A shipped problem is unpacked for as long as the work takes. */
    private static <T> T inItsFolder(String typed, Function<Path, T> work) {
        Optional<Path> own = Problems.folder(typed, Path.of(""));
        if (own.isPresent()) {
            return work.apply(UserFiles.existing(own.get()));
        }
        Map<String, byte[]> files = new TreeMap<>();
        Problems.files(typed).forEach((path, bytes) -> files.put(typed + "/" + path, bytes));
        return NewFiles.temporarily(files, scratch -> work.apply(scratch.resolve(typed)));
    }
}
