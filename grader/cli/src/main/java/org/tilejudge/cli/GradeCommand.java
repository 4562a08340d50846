package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;
import org.tilejudge.course.Person;
import org.tilejudge.course.grading.Course;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.grading.Grader;
import org.tilejudge.course.run.ReportWriter;
import org.tilejudge.course.store.CachingJudge;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.course.store.Overrides;
import org.tilejudge.course.store.ReportFolder;
import org.tilejudge.course.view.ClassSummary;
import org.tilejudge.course.view.Links;
import org.tilejudge.course.view.ResultsJson;
import org.tilejudge.course.view.Upload;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.submission.Pile;
import org.tilejudge.message.InputException;
import org.tilejudge.queue.QueueJudge;
import org.tilejudge.support.UserFiles;

/** Grades a class. */
final class GradeCommand implements Command {

    private static final Option OUT = Flags.valued("out", "DIR", "where the reports go, and the cache for later runs");

    @Override
    public Manual manual() {
        return new Manual(
                "grade",
                "CLASS --out DIR",
                "Grade a whole class",
                """
                A CLASS is a folder or zip as Canvas, Moodle, Blackboard, Chaoxing or GitHub Classroom gives it.
                Without an assignment, it is graded out of 100 on one problem.
                A second run judges only what has changed.""",
                Flags.all(
                        List.of(OUT, QueueFlags.JOBS, QueueFlags.QUEUE),
                        CourseFlags.ALL,
                        Appeal.ALL,
                        List.of(Flags.JSON)),
                List.of(
                        "grade testdata/sample-class --out report",
                        "grade submissions.zip --assignment assignment.yaml --canvas gradebook.csv --out report",
                        "grade submissions.zip --out report --student 20270004 --rejudge --reveal"));
    }

    @Override
    public Exit run(Call typed) {
        Path download = UserFiles.existing(UserFiles.of(typed.operand()))
                .toAbsolutePath()
                .normalize();
        Path folder = typed.value(OUT, UserFiles::of).orElseThrow(() -> typed.misuse("no --out"));
        Appeal.check(typed);
        try (ReportFolder out = ReportWriter.open(folder)) {
            Optional<LastRun> last = LastRun.read(out);
            Call call = last.map(run ->
                            typed.has(Appeal.STUDENT) ? LastingOptions.resumed(typed, run.optionsFor(download)) : typed)
                    .orElse(typed);
            last.ifPresent(run -> LastingOptions.warnOfDropped(call, run.options()));
            CourseFlags flags = new CourseFlags(call);
            try (Pile pile = flags.pile()) {
                List<Upload> uploads = flags.uploads();
                Course whole = flags.course(pile, uploads, folder);
                Appeal appeal = call.value(Appeal.STUDENT, whole.roll()::student)
                        .map(student -> new Appeal(call, student))
                        .orElse(null);
                if (appeal != null) {
                    appeal.rule(whole, out);
                }
                Course course = whole.with(Overrides.read(out).of(whole.roll().students(), whole.assignment()));
                boolean alone = appeal != null && last.isEmpty();
                if (!alone) {
                    LastRun.of(download, LastingOptions.of(call)).write(out);
                }
                Gradebook book = grade(
                        call, appeal != null && alone ? course.only(appeal.student()) : course, appeal, out, uploads);
                answer(call, new ClassSummary(book, folder), appeal, out);
            }
        }
        return Exit.DONE;
    }

    private static Gradebook grade(
            Call call, Course course, @Nullable Appeal appeal, ReportFolder out, List<Upload> uploads) {
        int jobs = QueueFlags.jobs(call);
        try (QueueJudge workers = QueueFlags.workers(call).orElse(null);
                Judge local = LocalJudge.start(SubmissionFlags.sandbox(call));
                ProgressMeter gauge = new ProgressMeter(
                        call.terminal(), "students", course.roll().entries().size())) {
            CachingJudge cached =
                    new CachingJudge(workers == null ? local : workers, SubmissionFlags.sandbox(call), out);
            Predicate<Person> anew =
                    student -> call.has(Appeal.REJUDGE) && (appeal == null || student.equals(appeal.student()));
            ReportWriter files = new ReportWriter(
                    out,
                    course.assignment(),
                    call.terminal().language(),
                    gauge,
                    appeal != null && appeal.reveals() ? appeal.student() : null);
            return files.finish(
                    new Grader(course, student -> anew.test(student) ? cached.anew() : cached).grade(jobs, files),
                    uploads);
        }
    }

    private static void answer(Call call, ClassSummary summary, @Nullable Appeal appeal, ReportFolder out) {
        if (!out.obstacles().isEmpty()) {
            throw new InputException(String.join("\n", out.obstacles()));
        }
        call.answer(summary, (same, json) -> new ResultsJson(summary.book()).write(json), (same, screen) -> {
            if (appeal == null) {
                summary.print(screen);
            } else {
                summary.print(
                        screen,
                        appeal.student(),
                        appeal.reveals() ? Links.appeal(appeal.student()) : Links.student(appeal.student()));
            }
        });
    }
}
