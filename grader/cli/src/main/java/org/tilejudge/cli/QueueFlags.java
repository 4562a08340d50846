package org.tilejudge.cli;

import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.cli.Option;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.queue.Broker;
import org.tilejudge.queue.QueueJudge;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Screen;

/** The options that say where jobs are judged, and how many at once. */
final class QueueFlags {
    private static final int MOST_JOBS = 256;
    private static final int USUALLY_QUEUED = 32;
    private static final String PASSWORD = "TILEJUDGE_QUEUE_PASSWORD";

    static final Option QUEUE = Flags.valued("queue", "URL", Message.of("cli.queue.option.queue"));
    static final Option JOBS = Flags.valued("jobs", "N", Message.of("cli.queue.option.jobs", USUALLY_QUEUED));

    private QueueFlags() {}

    static Optional<Broker> broker(Call call) {
        return call.value(
                QUEUE, url -> new Broker(url, call.terminal().environment().get(PASSWORD)));
    }

    /** Returns the workers, if they were asked for. */
    static Optional<QueueJudge> workers(Call call) {
        if (call.has(QUEUE) && call.has(SubmissionFlags.ISOLATION)) {
            throw new InputException(Message.of("cli.queue.isolation"));
        }
        return broker(call).map(broker -> new QueueJudge(broker, log(call)));
    }

    /** Returns how many jobs to keep in hand, for this machine or for the workers. */
    static int jobs(Call call) {
        return chosenJobs(call)
                .orElse(call.has(QUEUE) ? USUALLY_QUEUED : Runtime.getRuntime().availableProcessors());
    }

    static Optional<Integer> chosenJobs(Call call) {
        return call.value(JOBS, text -> Texts.integer(text, 1, MOST_JOBS));
    }

    static Consumer<Message> log(Call call) {
        Screen screen = call.terminal().errors();
        return line -> {
            synchronized (screen) {
                screen.line(line);
            }
        };
    }
}
