package org.tilejudge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.ShippedAssignments;
import org.tilejudge.course.student.AssignmentCheck;
import org.tilejudge.course.view.AssignmentCheckView;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.Message;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Screen;

/** Writes and verifies assignments. */
final class AssignmentCommand implements Command {
    private static final Option FROM = Flags.valued("from", "NAME", Message.of("cli.assignment.option.from"));

    private enum Action {
        NEW,
        VERIFY
    }

    @Override
    public Manual manual() {
        return new Manual(
                "assignment",
                "new DIR|verify FILE",
                Message.of("cli.assignment.summary"),
                Message.of("cli.assignment.details"),
                List.of(FROM, SubmissionFlags.LIBRARY, SubmissionFlags.ISOLATION, Flags.JSON),
                List.of(
                        "assignment new lab4 --from coursera-8puzzle --library algs4.jar",
                        "assignment verify lab4/assignment.yaml"));
    }

    @Override
    public Exit run(Call call) {
        if (call.operands().size() != 2) {
            throw call.misuse(
                    call.operands().isEmpty()
                            ? Message.of("cli.got.nothing")
                            : Message.of("cli.got.arguments", call.operands().size()));
        }
        Path named = UserFiles.of(call.operands().get(1));
        if (Texts.constant(
                        Message.of("cli.kind.assignment-command"),
                        call.operands().get(0),
                        Action.values())
                == Action.NEW) {
            call.only(List.of(FROM, SubmissionFlags.LIBRARY));
            make(call, named);
            return Exit.DONE;
        }
        call.only(List.of(SubmissionFlags.LIBRARY, SubmissionFlags.ISOLATION));
        return verify(call, Files.isDirectory(named) ? named.resolve(AssignmentFile.USUAL_NAME) : named);
    }

    private static void make(Call call, Path folder) {
        String seed = ShippedAssignments.freshSeed();
        SortedMap<String, byte[]> files = ShippedAssignments.files(
                call.value(FROM, String::strip).orElseThrow(() -> call.lacks(FROM)),
                seed,
                SubmissionFlags.libraries(call).libraries());
        NewFiles.write(folder, files);
        Path file = folder.resolve(AssignmentFile.USUAL_NAME);
        List<Message> warnings = AssignmentFile.read(file).warnings();
        call.answer(
                folder,
                (same, json) -> json.put("folder", folder.toString())
                        .put("seed", seed)
                        .values("files", files.keySet())
                        .values("notes", warnings),
                (same, screen) -> {
                    screen.line(Message.of("cli.assignment.wrote", file));
                    warnings.forEach(warning -> screen.line(Screen.Tone.MIXED, Message.of("text.note", warning)));
                });
    }

    private static Exit verify(Call call, Path typed) {
        try (Judge judge = LocalJudge.start(SubmissionFlags.sandbox(call))) {
            AssignmentCheck check = AssignmentFlags.with(
                    call,
                    typed,
                    ShippedAssignments.freshSeed(),
                    AssignmentFile::read,
                    assignment -> AssignmentCheck.of(assignment, judge));
            call.answer(new AssignmentCheckView(check), AssignmentCheckView::write, AssignmentCheckView::print);
            return check.faults().isEmpty() ? Exit.DONE : Exit.FAILED;
        }
    }
}
