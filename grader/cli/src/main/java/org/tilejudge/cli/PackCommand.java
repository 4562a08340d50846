package org.tilejudge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import org.apache.commons.cli.Option;
import org.tilejudge.course.assignment.Assignment;
import org.tilejudge.course.document.FileKind;
import org.tilejudge.course.student.ProjectFiles;
import org.tilejudge.course.student.PublicAssignment;
import org.tilejudge.course.view.Preview;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.exercise.ExerciseChoice;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.lab.page.ReportFiles;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;
import org.tilejudge.support.ZipFiles;

/** Writes the zip to hand in. */
final class PackCommand implements Command {
    private static final String USUAL = "target/submission.zip";
    private static final String MARK = "tilejudge.yaml";
    private static final Option OUT = Flags.valued("out", "ZIP", Message.of("cli.pack.option.out", USUAL));

    @Override
    public Manual manual() {
        return new Manual(
                "pack",
                "[DIR]",
                Message.of("cli.pack.summary"),
                Message.of("cli.pack.details"),
                Flags.all(
                        List.of(OUT, SubmissionFlags.LIBRARY, RunFlag.RUN),
                        SubmissionFlags.READING,
                        List.of(Flags.JSON)),
                List.of("pack", "pack my-solver --out 20270001.zip"));
    }

    @Override
    public Exit run(Call call) {
        Path project = UserFiles.existing(UserFiles.of(call.operands().isEmpty() ? "." : call.operand()));
        if (!Files.exists(project.resolve(MARK))) {
            throw new InputException(Message.of("cli.pack.no-project", project, MARK));
        }
        Path zip = call.value(OUT, UserFiles::of).orElse(project.resolve(USUAL)).normalize();
        if (!UserFiles.name(zip).toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new InputException(Message.of("cli.pack.no-zip"));
        }
        Assignment assignment = PublicAssignment.in(project)
                .orElseGet(() -> Assignment.of(ExerciseChoice.USUAL.exercise()))
                .providing(SubmissionFlags.libraries(call));
        SortedMap<String, byte[]> files = ProjectFiles.of(project, zip);
        ZipFiles.write(zip, MARK, files);
        int daysLate = assignment.policy().deadline().daysLate(LocalDateTime.now(ZoneId.systemDefault()));
        try (Judge judge = LocalJudge.start(SubmissionFlags.sandbox(call))) {
            Preview preview = Preview.of(
                            RunFlag.applyTo(assignment, call),
                            SubmissionFlags.read(zip.toString(), call),
                            judge,
                            daysLate)
                    .warningOf(missingReports(assignment, files));
            call.answer(
                    preview,
                    (same, json) ->
                            preview.write(json.put("file", zip.toString()).values("files", files.keySet())),
                    (same, screen) -> {
                        preview.print(screen);
                        screen.line("").line(Message.of("cli.pack.wrote", zip, files.size()));
                    });
        }
        return Exit.DONE;
    }

    private static List<Message> missingReports(Assignment assignment, Map<String, byte[]> files) {
        // What compare writes is material for a report.
        boolean hasOne = files.entrySet().stream()
                .anyMatch(file -> ProjectFiles.mayBeAReport(file.getKey(), file.getValue())
                        && !ReportFiles.mayInclude(FileKind.nameOf(file.getKey())));
        return assignment.parts().stream()
                .filter(part -> part.exercise() instanceof Exercise.Manual && !hasOne)
                .map(part -> Message.of("cli.pack.no-report", part.id(), part.points()))
                .toList();
    }
}
