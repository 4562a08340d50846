package org.tilejudge.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** On a real broker. Each test has a pool of its own. */
@Timeout(120)
class QueueTest {
    private static final Job JOB = Job.of(References.named("table"), Problems.named("acwing845"));
    private static LoopbackBroker rabbit;
    private static Broker broker;

    private final WorkerPool pool = new WorkerPool(UUID.randomUUID().toString(), 17);
    private final List<String> said = new CopyOnWriteArrayList<>();

    private record Scripted(Function<Job, Result> script) implements Judge {
        @Override
        public Result judge(Job job, Consumer<TestResult> onTest) {
            return script.apply(job);
        }

        @Override
        public void close() {}
    }

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        rabbit = new LoopbackBroker(folder);
        broker = new Broker(rabbit.url(), null);
    }

    @AfterAll
    static void stop() {
        if (rabbit != null) {
            rabbit.close();
        }
    }

    private QueueJudge judge(Duration patience) {
        return new QueueJudge(broker, pool, patience, line -> said.add(line.english()));
    }

    private QueueWorker worker(WorkerPool own, Function<Job, Result> script) {
        return new QueueWorker(broker, own, new Scripted(script), 1, line -> {});
    }

    @Test
    void aRefusalStaysOneAndAWorkersBugIsOurFault() {
        try (QueueJudge judge = judge(Duration.ofMinutes(1));
                QueueWorker worker = worker(pool, job -> {
                    throw job.equals(JOB)
                            ? new InputException(Message.verbatim("no such class"))
                            : new IllegalStateException("a bug");
                })) {
            assertThatThrownBy(() -> judge.judge(JOB))
                    .isInstanceOf(InputException.class)
                    .hasMessage("no such class");
            assertThat(judge.judge(JOB.withEntry("Other")))
                    .extracting(Result::verdict, Result::message)
                    .containsExactly(Verdict.JE, "a worker failed with java.lang.IllegalStateException: a bug");
        }
    }

    @Test
    void aWorkerOfAnotherJdkGetsNothingAndThatIsSaid() {
        try (QueueJudge judge = judge(Duration.ofSeconds(1));
                QueueWorker worker = worker(new WorkerPool(pool.build(), 25), job -> {
                    throw new InputException(Message.verbatim("it got the job"));
                })) {
            assertThat(judge.judge(JOB).verdict()).isEqualTo(Verdict.JE);
            assertThat(said).singleElement().asString().startsWith("waiting for a worker of " + pool.label());
        }
    }

    @Test
    void aJobThatKillsEveryWorkerEndsInJe() {
        try (QueueJudge judge = judge(Duration.ofMinutes(1))) {
            CompletableFuture<Result> result = CompletableFuture.supplyAsync(() -> judge.judge(JOB));
            int killed = -1;
            while (!result.isDone()) {
                CompletableFuture<Job> taken = new CompletableFuture<>();
                CompletableFuture<Result> never = new CompletableFuture<>();
                try (QueueWorker worker = worker(pool, job -> taken.complete(job) ? never.join() : null)) {
                    CompletableFuture.anyOf(taken, result).join();
                }
                never.cancel(false);
                killed++;
            }

            assertThat(killed).isEqualTo(QueueWorker.MOST_DELIVERIES);
            assertThat(result.join().verdict()).isEqualTo(Verdict.JE);
            assertThat(result.join().message()).contains("no worker finished it");
        }
    }

    @Test
    void aJobOverTheBrokersLimitIsNeverSent() {
        byte[] noise = new byte[(int) QueueCodec.MOST.bytes()];
        new Random(1).nextBytes(noise);
        Submission large = new Submission(
                "large", Submission.Origin.LOOSE, Map.of(), Map.of("noise", ByteBuffer.wrap(noise)), null);
        try (QueueJudge judge = judge(Duration.ofMinutes(1))) {
            assertThat(judge.judge(Job.of(large, JOB.problem())).message())
                    .contains("over the queue's limit of 16 MiB");
        }
    }

    @Test
    void aWrongPasswordIsToldFromAMissingBroker() {
        assertThatThrownBy(() -> new QueueJudge(new Broker(rabbit.url(), "secret"), line -> said.add(line.english())))
                .hasMessageEndingWith("refuses this user name or password");
    }
}
