package org.tilejudge.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.course.Notice;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.course.gradescope.Autograder;
import org.tilejudge.course.marking.Feedback;
import org.tilejudge.course.view.GradescopeJson;
import org.tilejudge.exercise.Points;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.InputException;
import org.tilejudge.support.InputErrors;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;
import org.tilejudge.view.Json;
import org.tilejudge.view.Screen;

/** Writes a Gradescope autograder, and is that autograder. */
final class GradescopeCommand implements Command {
    private static final String LEFT_OUT = "Manual parts and lateness are left to Gradescope itself.";
    private static final Option OUT = Flags.valued("out", "ZIP", "the autograder to write; it holds the secret seed");
    private static final Option RUN =
            Flags.valued("run", "ROOT", "as that autograder does, grade ROOT/submission into ROOT/results");

    @Override
    public Manual manual() {
        return new Manual(
                "gradescope",
                "ASSIGNMENT --out ZIP",
                "Write the Gradescope autograder for an assignment",
                LEFT_OUT,
                List.of(OUT, RUN, Flags.JSON),
                List.of("gradescope assignment.yaml --out autograder.zip"));
    }

    @Override
    public Exit run(Call call) {
        Path file = UserFiles.of(call.operand());
        if (call.has(OUT) == call.has(RUN)) {
            throw call.misuse(call.has(OUT) ? "both --out and --run" : "no --out");
        }
        Assignment assignment = AssignmentFile.read(file);
        Path written = call.value(call.has(OUT) ? OUT : RUN, UserFiles::of).orElseThrow();
        try {
            Path result = call.has(OUT) ? pack(assignment, written) : grade(assignment, written);
            Points most = assignment.automatic().points();
            call.answer(
                    result,
                    (same, json) -> json.put("file", result.toString())
                            .put("maxPoints", most.value())
                            .values("notes", assignment.warnings()),
                    (same, screen) -> {
                        screen.line("Wrote " + result + ". The autograder gives up to " + most + " points.");
                        screen.line(Screen.Tone.FAINT, LEFT_OUT);
                        assignment
                                .warnings()
                                .forEach(warning -> screen.line(Screen.Tone.MIXED, "Note: " + warning + "."));
                    });
        } catch (IOException e) {
            throw InputErrors.unusable(written, e);
        }
        return Exit.DONE;
    }

    private static Path pack(Assignment assignment, Path zip) throws IOException {
        ZipFiles.write(zip, "run_autograder", Autograder.files(assignment, ownJar()));
        return zip;
    }

    /**
     * Gradescope knows no pending grade, but it shows staff a run that has left no results, and lets them repeat it.
     */
    private static Path grade(Assignment assignment, Path root) throws IOException {
        try (Judge judge = LocalJudge.start(Sandbox.AUTO)) {
            Feedback feedback = Autograder.mark(assignment, root, judge);
            if (feedback.grade().verdict() == Verdict.JE) {
                throw new IllegalStateException(
                        feedback.notices().stream().map(Notice::message).collect(joining("; ")));
            }
            StringWriter json = new StringWriter();
            Json.document(json, new GradescopeJson(feedback), GradescopeJson::write);
            return Files.writeString(
                    Files.createDirectories(root.resolve("results")).resolve("results.json"), json.toString());
        }
    }

    private static Path ownJar() {
        Path jar = Path.of(URI.create(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        if (!Files.isRegularFile(jar)) {
            throw new InputException("the autograder carries tilejudge.jar, so run this command from that jar");
        }
        return jar;
    }
}
