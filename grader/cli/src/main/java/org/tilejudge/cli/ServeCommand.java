package org.tilejudge.cli;

import java.time.Clock;
import java.util.List;
import org.apache.commons.cli.Option;
import org.tilejudge.contest.ContestServer;
import org.tilejudge.contest.StartupNotice;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.Message;
import org.tilejudge.support.UserFiles;
import org.tilejudge.web.ServerAddress;

/** Serves a contest until the process is stopped. */
final class ServeCommand implements Command {
    private static final int USUAL_PORT = 8080;

    private static final Option DATA = Flags.valued("data", "DIR", Message.of("cli.serve.option.data"));
    private static final Option NEW_CODE =
            Flags.flag("new-organiser-code", Message.of("cli.serve.option.new-organiser-code"));

    @Override
    public Manual manual() {
        return new Manual(
                "serve",
                "[CONTEST.yaml] --data DIR",
                Message.of("cli.serve.summary"),
                Message.of("cli.serve.details"),
                List.of(
                        DATA,
                        ServerFlags.PORT,
                        ServerFlags.HOST,
                        ServerFlags.URL,
                        QueueFlags.JOBS,
                        QueueFlags.QUEUE,
                        ServerFlags.ISOLATION,
                        NEW_CODE,
                        Flags.JSON),
                List.of(
                        "serve --data demo",
                        "serve contest.yaml --data evening --host 0.0.0.0",
                        "serve contest.yaml --data evening --url https://contest.example.org"));
    }

    @Override
    public Exit run(Call call) {
        ServerAddress site = ServerFlags.address(call, USUAL_PORT);
        ContestServer.Options options = new ContestServer.Options(
                call.operands().isEmpty() ? null : UserFiles.existing(UserFiles.of(call.operand())),
                call.value(DATA, UserFiles::of).orElseThrow(() -> call.lacks(DATA)),
                site,
                Clock.systemUTC(),
                fault -> call.terminal().errors().line(Message.of("cli.error", fault)));
        int jobs = QueueFlags.jobs(call);
        try (Shutdown shutdown = new Shutdown();
                Judge judge =
                        QueueFlags.workers(call).<Judge>map(workers -> workers).orElseGet(() -> judge(call, site));
                ContestServer server = new ContestServer(options, judge, jobs)) {
            if (call.has(NEW_CODE)) {
                server.renewOrganiser();
            }
            call.answer(new StartupNotice(server, site), StartupNotice::write, StartupNotice::print);
            call.terminal().out().flush();
            shutdown.await();
        }
        return Exit.DONE;
    }

    private static Judge judge(Call call, ServerAddress site) {
        LocalJudge judge = ServerFlags.judge(call, site);
        judge.expectSources();
        return judge;
    }
}
