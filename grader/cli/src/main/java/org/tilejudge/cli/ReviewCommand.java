package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.course.run.GradingOptions;
import org.tilejudge.course.run.GradingRequest;
import org.tilejudge.course.run.GradingRun;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.review.ReviewServer;
import org.tilejudge.support.UserFiles;
import org.tilejudge.web.ServerAddress;

/** Serves the marking desk until the process is stopped. */
final class ReviewCommand implements Command {
    private static final int PORT_FOR_OTHERS = 8080;

    private static final Option MARKER = Flags.repeatable("marker", "NAME", Message.of("cli.review.option.marker"));
    private static final Option NEW_CODES = Flags.flag("new-codes", Message.of("cli.review.option.new-codes"));

    @Override
    public Manual manual() {
        return new Manual(
                "review",
                "DIR",
                Message.of("cli.review.summary"),
                Message.of("cli.review.details"),
                List.of(
                        ServerFlags.PORT,
                        ServerFlags.HOST,
                        ServerFlags.URL,
                        MARKER,
                        NEW_CODES,
                        QueueFlags.JOBS,
                        ServerFlags.ISOLATION,
                        Flags.JSON),
                List.of("review report", "review report --host 0.0.0.0 --marker lecturer --marker assistant"));
    }

    @Override
    public Exit run(Call call) {
        Path out = UserFiles.existing(UserFiles.of(call.operand()));

        ReviewServer.Options options = options(call);

        try (Shutdown shutdown = new Shutdown();
                GradingRun run = GradingRun.open(grading(call, out, options.address()));
                ReviewServer server = new ReviewServer(grades(run, call), options)) {
            call.answer(server, ReviewServer::write, ReviewServer::print);
            call.terminal().out().flush();
            if (call.terminal().interactive()
                    && !call.has(Flags.JSON)
                    && options.admission() == ReviewServer.Admission.SECRET_ADDRESS) {
                LocalBrowser.open(server.url());
            }
            shutdown.await();
        }
        return Exit.DONE;
    }

    /** Returns the options that {@code grade --out DIR} would have. */
    private static GradingOptions grading(Call call, Path out, ServerAddress address) {
        LastRun last =
                LastRun.read(out).orElseThrow(() -> new InputException(Message.of("cli.review.not-graded", out)));
        List<String> isolation =
                call.values(ServerFlags.ISOLATION, typed -> Flags.spelling(ServerFlags.ISOLATION) + "=" + typed);
        Call grade = new LastingOptions(
                        Call.parse(new GradeCommand().manual(), isolation, call.terminal()), List.of(), out)
                .after(last);
        return CourseFlags.options(grade, List.of(), out)
                .with(new GradingOptions.Judging(
                        // A risk that was accepted for grading alone isn't accepted for a server that others reach.
                        () -> ServerFlags.judge(address.isExposed() ? call : grade, address),
                        SubmissionFlags.sandbox(grade),
                        QueueFlags.jobs(call)));
    }

    private static ReviewServer.Options options(Call call) {
        boolean hasCodes = call.has(ServerFlags.HOST) || call.has(ServerFlags.URL);
        if (call.has(NEW_CODES) && !hasCodes) {
            throw Flags.needs(NEW_CODES, ServerFlags.HOST);
        }
        ReviewServer.Admission byCode =
                call.has(NEW_CODES) ? ReviewServer.Admission.NEW_CODES : ReviewServer.Admission.CODES;
        return new ReviewServer.Options(
                ServerFlags.address(call, hasCodes ? PORT_FOR_OTHERS : 0),
                hasCodes ? byCode : ReviewServer.Admission.SECRET_ADDRESS,
                call.values(MARKER, String::strip),
                fault -> call.terminal().errors().line(Message.of("cli.error", fault)));
    }

    private static LiveGrades grades(GradingRun run, Call call) {
        try (ProgressMeter meter = new ProgressMeter(
                call.terminal(),
                Message.of("cli.progress.students"),
                run.students(GradingRequest.WHOLE_CLASS).size())) {
            return new LiveGrades(run, meter);
        }
    }
}
