package org.tilejudge.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.student.StudentProject;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.Release;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Screen;

/** Writes a student's project. */
final class InitCommand implements Command {

    private static final Option ASSIGNMENT = AssignmentFlags.option(Message.of("cli.init.option.assignment"));

    private static final Option WITH_TILEJUDGE =
            Flags.flag("with-tilejudge", Message.of("cli.init.option.with-tilejudge"));

    @Override
    public Manual manual() {
        return new Manual(
                "init",
                "DIR",
                Message.of("cli.init.summary"),
                Message.of("cli.init.details"),
                List.of(ASSIGNMENT, SubmissionFlags.LIBRARY, WITH_TILEJUDGE, Flags.JSON),
                List.of("init my-solver", "init starter --assignment course-design --with-tilejudge"));
    }

    @Override
    public Exit run(Call call) {
        Path folder = UserFiles.of(call.operand());
        if (call.has(SubmissionFlags.LIBRARY) && !call.has(ASSIGNMENT)) {
            throw Flags.needs(SubmissionFlags.LIBRARY, ASSIGNMENT);
        }
        Language language = call.terminal().language();
        StudentProject bare = call.value(ASSIGNMENT, UserFiles::of)
                .map(typed -> AssignmentFlags.with(
                        call,
                        typed,
                        AssignmentFlags.OPEN_SEED,
                        AssignmentFile::readSeedless,
                        whole -> StudentProject.of(whole, language)))
                .orElseGet(() -> StudentProject.plain(language));
        StudentProject project = call.has(WITH_TILEJUDGE) ? bare.carrying(OwnJar.find(), language) : bare;
        NewFiles.write(folder, project.files());
        call.answer(
                project,
                (made, json) -> json.put("folder", folder.toString())
                        .values("files", project.files().keySet())
                        .values("handouts", project.handouts())
                        .values("notes", project.warnings()),
                (made, screen) -> nextSteps(folder, project, screen));
        return Exit.DONE;
    }

    private static void nextSteps(Path folder, StudentProject project, Screen screen) {
        screen.line(Message.of("cli.init.wrote", folder)).line("");
        project.toWrite().forEach(file -> screen.line("  " + screen.language().text("cli.init.write", file)));
        String command = project.files().containsKey(Release.JAR) ? "." + File.separator + "tilejudge" : "tilejudge";
        screen.block("  ", "mvn test\n" + command + " judge .\n" + command + " pack");
        if (!project.handouts().isEmpty()) {
            screen.line("").line(Message.of("cli.init.handouts", String.join(", ", project.handouts())));
        }
        project.warnings().forEach(warning -> screen.line(Screen.Tone.MIXED, Message.of("text.note", warning)));
    }
}
