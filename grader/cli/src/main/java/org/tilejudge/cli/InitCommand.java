package org.tilejudge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SortedMap;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.internal.io.Bundle;
import org.tilejudge.judge.internal.io.Places;
import org.tilejudge.report.Screen;

/** Writes a student's project. */
final class InitCommand implements Command {

    private static final String TEMPLATE = "org/tilejudge/template/project";
    private static final String SOLVER = "src/main/java/solver/MySolver.java";

    @Override
    public Manual manual() {
        return new Manual(
                "init",
                "DIR",
                "Write a Maven project with a Solver to fill in",
                "The project stands alone. If any of its files is already there, nothing is written.",
                List.of(Flags.JSON),
                List.of("init my-solver"));
    }

    @Override
    public Exit run(Call call) {
        Path folder = Places.of(call.operand());
        SortedMap<String, byte[]> files = Bundle.files(TEMPLATE);
        NewFiles.write(folder, files);
        call.answer(
                folder,
                (made, json) -> json.put("folder", made.toString()).values("files", files.keySet()),
                InitCommand::nextSteps);
        return Exit.DONE;
    }

    private static void nextSteps(Path folder, Screen screen) {
        screen.line("Wrote a project in " + folder + ". In that folder:").line("");
        screen.line("  1. Write your search in " + SOLVER);
        screen.line("  2. mvn test");
        screen.line("  3. tilejudge judge .");
    }
}
