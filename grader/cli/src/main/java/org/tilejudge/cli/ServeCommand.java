package org.tilejudge.cli;

import java.net.InetAddress;
import java.net.URL;
import java.net.UnknownHostException;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.cli.Option;
import org.tilejudge.contest.ContestServer;
import org.tilejudge.contest.StartupNotice;
import org.tilejudge.contest.web.ServerAddress;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.UserFiles;

/** Serves a contest until the process is stopped. */
final class ServeCommand implements Command {
    private static final int USUAL_PORT = 8080;

    private static final int SECONDS_TO_CLOSE = 10;

    private static final Option DATA = Flags.valued("data", "DIR", Message.of("cli.serve.option.data"));
    private static final Option PORT = Flags.valued("port", "N", Message.of("cli.serve.option.port"));
    private static final Option HOST = Flags.valued("host", "ADDRESS", Message.of("cli.serve.option.host"));
    private static final Option URL = Flags.valued("url", "URL", Message.of("cli.serve.option.url"));

    private static final Option ISOLATION =
            Flags.valued("isolation", "auto|os|jvm", Message.of("cli.serve.option.isolation"));
    private static final Option NEW_CODE =
            Flags.flag("new-organiser-code", Message.of("cli.serve.option.new-organiser-code"));

    @Override
    public Manual manual() {
        return new Manual(
                "serve",
                "[CONTEST.yaml] --data DIR",
                Message.of("cli.serve.summary"),
                Message.of("cli.serve.details"),
                List.of(DATA, PORT, HOST, URL, QueueFlags.JOBS, QueueFlags.QUEUE, ISOLATION, NEW_CODE, Flags.JSON),
                List.of(
                        "serve --data demo",
                        "serve contest.yaml --data evening --host 0.0.0.0",
                        "serve contest.yaml --data evening --url https://contest.example.org"));
    }

    @Override
    public Exit run(Call call) {
        ServerAddress site = site(call);
        ContestServer.Options options = new ContestServer.Options(
                call.operands().isEmpty() ? null : UserFiles.existing(UserFiles.of(call.operand())),
                call.value(DATA, UserFiles::of).orElseThrow(() -> call.lacks(DATA)),
                site,
                Clock.systemUTC(),
                fault -> call.terminal().errors().line(Message.of("cli.error", fault)));
        int jobs = QueueFlags.jobs(call);
        CountDownLatch closed = new CountDownLatch(1);
        try (Judge judge =
                        QueueFlags.workers(call).<Judge>map(workers -> workers).orElseGet(() -> judge(call, site));
                ContestServer server = new ContestServer(options, judge, jobs)) {
            if (call.has(NEW_CODE)) {
                server.renewOrganiser();
            }
            call.answer(new StartupNotice(server, site), StartupNotice::write, StartupNotice::print);
            call.terminal().out().flush();
            awaitStop(closed);
        } finally {
            closed.countDown();
        }
        return Exit.DONE;
    }

    static ServerAddress site(Call call) {
        return new ServerAddress(
                call.value(HOST, ServeCommand::host).orElseGet(InetAddress::getLoopbackAddress),
                call.value(PORT, Texts::integer).orElse(USUAL_PORT),
                call.value(URL, ServerAddress::origin).orElse(null));
    }

    static Sandbox sandbox(Call call, ServerAddress site) {
        Sandbox asked = SubmissionFlags.sandbox(call);
        return asked == Sandbox.AUTO && site.isExposed() ? Sandbox.OS : asked;
    }

    private static Judge judge(Call call, ServerAddress site) {
        Sandbox sandbox = sandbox(call, site);
        try {
            LocalJudge judge = LocalJudge.start(sandbox);
            judge.expectSources();
            return judge;
        } catch (InputException e) {
            if (sandbox == SubmissionFlags.sandbox(call)) {
                throw e;
            }
            throw new InputException(Message.of("cli.serve.needs-bubblewrap", Message.reasonOf(e)), e);
        }
    }

    /** Returns when the process is told to end, and holds that end back until all is closed. */
    private static void awaitStop(CountDownLatch closed) {
        CountDownLatch told = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            told.countDown();
            await(closed, SECONDS_TO_CLOSE);
        }));
        await(told, Long.MAX_VALUE);
    }

    /** An interrupt is one more way of being told to stop, and mustn't then cut the closing short. */
    private static boolean await(CountDownLatch latch, long seconds) {
        try {
            return latch.await(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException stop) {
            return false;
        }
    }

    private static InetAddress host(String typed) {
        try {
            return InetAddress.getByName(typed);
        } catch (UnknownHostException e) {
            throw new InputException(Message.of("cli.serve.no-address", Texts.clip(typed)), e);
        }
    }
}
