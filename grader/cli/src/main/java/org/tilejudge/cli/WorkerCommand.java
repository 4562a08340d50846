package org.tilejudge.cli;

import java.util.List;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.queue.Broker;
import org.tilejudge.queue.QueueWorker;

/** Judges for other machines. */
final class WorkerCommand implements Command {
    @Override
    public Manual manual() {
        return new Manual(
                "worker",
                "--queue URL",
                "Judge for grade and serve on other machines",
                "It runs until it is stopped, and may be stopped at any time. All machines need the same"
                        + " jar and JDK.\nIt runs strangers' code, so it insists on isolation os unless"
                        + " --isolation is given.",
                List.of(QueueFlags.QUEUE, QueueFlags.JOBS, SubmissionFlags.ISOLATION),
                List.of("worker --queue amqp://localhost"));
    }

    @Override
    @SuppressWarnings("try")
    public Exit run(Call call) {
        call.noOperands();
        Broker broker = QueueFlags.broker(call).orElseThrow(() -> call.misuse("no --queue"));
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
