package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.run.GradingRequest;
import org.tilejudge.course.run.GradingRun;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.view.ClassSummary;
import org.tilejudge.course.view.Links;
import org.tilejudge.course.view.ResultsJson;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;
import org.tilejudge.view.Screen;

/** Grades a class. */
final class GradeCommand implements Command {

    private static final Option OUT = Flags.valued("out", "DIR", Message.of("cli.grade.option.out"));

    @Override
    public Manual manual() {
        return new Manual(
                "grade",
                "CLASS... --out DIR",
                Message.of("cli.grade.summary"),
                Message.of("cli.grade.details"),
                Flags.all(
                        List.of(OUT, CourseFlags.START_OVER, QueueFlags.JOBS, QueueFlags.QUEUE),
                        CourseFlags.ALL,
                        AppealFlags.ALL,
                        List.of(Flags.JSON)),
                List.of(
                        "grade testdata/sample-class --out report",
                        "grade submissions.zip --assignment assignment.yaml --canvas gradebook.csv --out report",
                        "grade late-batch.zip --out report",
                        "grade --out report --student 20270004 --rejudge --reveal"));
    }

    @Override
    public Exit run(Call typed) {
        List<Path> downloads = typed.operands().stream()
                .map(UserFiles::of)
                .map(UserFiles::existing)
                .toList();
        Optional<Path> named = typed.value(OUT, UserFiles::of);
        Optional<LastRun> last =
                named.filter(any -> !typed.has(CourseFlags.START_OVER)).flatMap(LastRun::read);
        if (downloads.isEmpty() && last.isEmpty()) {
            throw typed.misuse(Message.of("cli.got.nothing"));
        }
        Path out = named.orElseThrow(() -> typed.lacks(OUT));
        AppealFlags.check(typed);
        Call call = last.map(new LastingOptions(typed, downloads, out)::after).orElse(typed);
        try (GradingRun run = GradingRun.open(CourseFlags.options(call, downloads, out))) {
            GradingRequest request = AppealFlags.request(call, run);
            AppealFlags.override(call, run, request.students());
            Gradebook book;
            try (ProgressMeter meter = new ProgressMeter(
                    call.terminal(),
                    Message.of("cli.progress.students"),
                    run.students(request).size())) {
                book = run.grade(request, meter);
            }
            call.answer(
                    new ClassSummary(book, out),
                    (same, json) -> new ResultsJson(book).write(json),
                    (summary, screen) -> print(summary, request, screen));
        }
        return Exit.DONE;
    }

    private static void print(ClassSummary summary, GradingRequest request, Screen screen) {
        if (request.students().isEmpty()) {
            summary.print(screen);
        } else {
            summary.print(screen, request.students(), request.revealed().isEmpty() ? Links::student : Links::appeal);
        }
    }
}
