package org.tilejudge.cli;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.course.run.GradingRequest;
import org.tilejudge.course.run.GradingRun;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.course.store.LastRun;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.review.ReviewServer;
import org.tilejudge.support.UserFiles;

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
                        Flags.JSON),
                List.of("review report", "review report --host 0.0.0.0 --marker lecturer --marker assistant"));
    }

    @Override
    public Exit run(Call call) {
        Path out = UserFiles.existing(UserFiles.of(call.operand()));
        LastRun last =
                LastRun.read(out).orElseThrow(() -> new InputException(Message.of("cli.review.not-graded", out)));
        ReviewServer.Options options = options(call);
        List<String> jobs = List.of(Flags.spelling(QueueFlags.JOBS) + "=" + QueueFlags.jobs(call));
        Call grading = new LastingOptions(
                        Call.parse(new GradeCommand().manual(), jobs, call.terminal()), List.of(), out)
                .after(last);
        try (Shutdown shutdown = new Shutdown();
                GradingRun run = GradingRun.open(CourseFlags.options(grading, List.of(), out));
                ReviewServer server = new ReviewServer(grades(run, call), options)) {
            call.answer(server, ReviewServer::write, ReviewServer::print);
            call.terminal().out().flush();
            if (!call.has(Flags.JSON) && options.admission() == ReviewServer.Admission.SECRET_ADDRESS) {
                LocalBrowser.open(server.url());
            }
            shutdown.await();
        }
        return Exit.DONE;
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
