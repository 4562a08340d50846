package org.tilejudge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.assignment.ShippedAssignments;
import org.tilejudge.course.gradescope.Autograder;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Library;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.Message;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;
import org.tilejudge.view.Screen;

/** Writes a Gradescope autograder, and is that autograder. */
final class GradescopeCommand implements Command {
    private static final Message LEFT_OUT = Message.of("cli.gradescope.left-out");
    private static final Option OUT = Flags.valued("out", "ZIP", Message.of("cli.gradescope.option.out"));
    private static final Option RUN = Flags.valued("run", "ROOT", Message.of("cli.gradescope.option.run"));

    private static final Option ASSIGNMENT = AssignmentFlags.option(Message.of("cli.gradescope.option.assignment"));

    @Override
    public Manual manual() {
        return new Manual(
                "gradescope",
                "ASSIGNMENT --out ZIP",
                Message.of("cli.gradescope.summary"),
                LEFT_OUT,
                List.of(OUT, RUN, ASSIGNMENT, SubmissionFlags.LIBRARY, Flags.JSON),
                List.of("gradescope assignment.yaml --out autograder.zip"));
    }

    @Override
    public Exit run(Call call) {
        if (call.has(ASSIGNMENT)) {
            call.noOperands();
        }
        Path typed = call.value(ASSIGNMENT, UserFiles::of).orElseGet(() -> UserFiles.of(call.operand()));
        if (call.has(OUT) == call.has(RUN)) {
            throw call.has(OUT)
                    ? call.misuse(Message.of("cli.got.both", Flags.spelling(OUT), Flags.spelling(RUN)))
                    : call.lacks(OUT);
        }
        return AssignmentFlags.with(
                call, typed, ShippedAssignments.freshSeed(), AssignmentFile::read, assignment -> run(call, assignment));
    }

    private static Exit run(Call call, Assignment assignment) {
        Path written = call.value(call.has(OUT) ? OUT : RUN, UserFiles::of).orElseThrow();
        try {
            Path result = call.has(OUT)
                    ? pack(assignment, SubmissionFlags.libraries(call).libraries(), written)
                    : grade(assignment, written);
            Points most = assignment.automatic().points();
            call.answer(
                    result,
                    (same, json) -> json.put("file", result.toString())
                            .put("maxPoints", most.value())
                            .values("notes", assignment.warnings()),
                    (same, screen) -> {
                        screen.line(Message.of("cli.gradescope.wrote", result, most));
                        screen.line(Screen.Tone.FAINT, LEFT_OUT);
                        assignment
                                .warnings()
                                .forEach(warning -> screen.line(Screen.Tone.MIXED, Message.of("text.note", warning)));
                    });
        } catch (IOException e) {
            throw InputErrors.unusable(written, e);
        }
        return Exit.DONE;
    }

    private static Path pack(Assignment assignment, List<Library> further, Path zip) throws IOException {
        ZipFiles.write(zip, "run_autograder", Autograder.files(assignment, further, OwnJar.find()));
        return zip;
    }

    private static Path grade(Assignment assignment, Path root) throws IOException {
        try (Judge judge = LocalJudge.start()) {
            return Autograder.grade(assignment, root, judge);
        }
    }
}
