package org.tilejudge.bench;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestCase;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.local.LocalJudge;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.message.Message;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.queue.Broker;
import org.tilejudge.queue.QueueJudge;
import org.tilejudge.queue.QueueWorker;

/** What the broker adds to a job: the same result, from a worker that only hands it back, against making it. */
final class QueueBenchmark {
    private static final int JOBS = 1000;
    private static final int AT_ONCE = 32;
    private static final int ROUNDS = 21;

    private record Ready(Result result) implements Judge {
        @Override
        public Result judge(Job job, Consumer<TestResult> onTest) {
            return result;
        }

        @Override
        public void close() {}
    }

    private QueueBenchmark() {}

    @SuppressWarnings("try")
    static void run(String url) throws Exception {
        Broker broker = new Broker(url, null);
        Board goal = Board.parse("123456780");
        List<TestCase> light = new BoardGenerator(goal, 1)
                .sample(5, 20).stream()
                        .map(start -> TestCase.of(Layout.compact(start), Layout.compact(start) + " 123456780\n"))
                        .toList();
        Job job = Job.of(
                Submission.ofSource("Main.java", ScratchFolder.HASH_MAP_BFS),
                Problems.named("eight").withTests(light));
        Consumer<Message> log = System.err::println;
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try (Judge local = LocalJudge.start();
                QueueJudge queued = new QueueJudge(broker, log);
                QueueWorker worker = new QueueWorker(broker, new Ready(local.judge(job)), AT_ONCE, line -> {})) {
            List<Callable<Result>> all = Collections.nCopies(JOBS, () -> queued.judge(job));
            threads.invokeAll(all);
            PairedTiming.print(
                    "One job through the queue / judging it",
                    ROUNDS,
                    () -> PairedTiming.millis(() -> queued.judge(job)),
                    () -> PairedTiming.millis(() -> local.judge(job)));
            double millis = PairedTiming.millis(() -> {
                for (Future<Result> done : threads.invokeAll(all)) {
                    if (done.get().verdict() != Verdict.AC) {
                        throw new IllegalStateException(done.get().message());
                    }
                }
            });
            System.out.printf(Locale.ROOT, "%d at once: %.0f jobs a second%n", AT_ONCE, JOBS * 1000 / millis);
        } finally {
            threads.shutdown();
        }
    }
}
