package org.tilejudge.cli;

import java.util.List;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.message.Message;
import org.tilejudge.queue.Broker;
import org.tilejudge.queue.QueueWorker;

/** Judges for other machines. */
final class WorkerCommand implements Command {
    @Override
    public Manual manual() {
        return new Manual(
                "worker",
                "--queue URL",
                Message.of("cli.worker.summary"),
                Message.of("cli.worker.details"),
                List.of(QueueFlags.QUEUE, QueueFlags.JOBS, SubmissionFlags.ISOLATION),
                List.of("worker --queue amqp://localhost"));
    }

    @Override
    @SuppressWarnings("try")
    public Exit run(Call call) {
        call.noOperands();
        Broker broker = QueueFlags.broker(call).orElseThrow(() -> call.lacks(QueueFlags.QUEUE));
        int jobs = QueueFlags.chosenJobs(call).orElse(Runtime.getRuntime().availableProcessors());
        try (Judge local = LocalJudge.start(
                        call.has(SubmissionFlags.ISOLATION) ? SubmissionFlags.sandbox(call) : Sandbox.OS);
                QueueWorker worker = new QueueWorker(broker, local, jobs, QueueFlags.log(call))) {
            Thread.currentThread().join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Exit.DONE;
    }
}
