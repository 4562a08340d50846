package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.course.student.StudentProject;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Screen;

/** Writes a student's project. */
final class InitCommand implements Command {

    private static final Option ASSIGNMENT =
            Flags.valued("assignment", "FILE", "add its classes, handout and public tests, and nothing secret");

    @Override
    public Manual manual() {
        return new Manual(
                "init",
                "DIR",
                "Write a Maven project with a Solver to fill in",
                "The project stands alone. If any of its files is already there, nothing is written.",
                List.of(ASSIGNMENT, Flags.JSON),
                List.of("init my-solver", "init course-design --assignment testdata/sample-class/assignment.yaml"));
    }

    @Override
    public Exit run(Call call) {
        Path folder = UserFiles.of(call.operand());
        StudentProject project =
                call.value(ASSIGNMENT, UserFiles::of).map(StudentProject::of).orElseGet(StudentProject::plain);
        NewFiles.write(folder, project.files());
        call.answer(
                project,
                (made, json) -> json.put("folder", folder.toString())
                        .values("files", project.files().keySet()),
                (made, screen) -> nextSteps(folder, project, screen));
        return Exit.DONE;
    }

    private static void nextSteps(Path folder, StudentProject project, Screen screen) {
        screen.line("Wrote a project in " + folder + ". In that folder:").line("");
        project.toWrite().forEach(file -> screen.line("  Write " + file));
        screen.verbatim().block("  ", "mvn test\ntilejudge judge .\ntilejudge pack");
    }
}
