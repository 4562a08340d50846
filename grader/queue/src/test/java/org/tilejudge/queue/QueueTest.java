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
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.api.Board;
import org.tilejudge.course.marking.Assessor;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.problem.Problems;
import org.tilejudge.judge.submission.References;
import org.tilejudge.lab.Exam;
import org.tilejudge.message.InputException;

/** On a real broker. Each test has a pool of its own. */
@Timeout(120)
class QueueTest {
    private static final Job JOB = Job.of(References.named("table"), Problems.named("acwing845"));
    private static LoopbackBroker rabbit;
    private static Broker broker;

    private final Pool pool = new Pool(UUID.randomUUID().toString(), 17);
    private final List<String> said = new CopyOnWriteArrayList<>();

    private record Scripted(Function<Job, Result> script) implements Assessor {
        @Override
        public Result judge(Job job) {
            return script.apply(job);
        }

        @Override
        public Exam.Outcome examine(Exam exam) {
            throw new IllegalStateException("a bug");
        }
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
        return new QueueJudge(broker, pool, patience, said::add);
    }

    private Worker worker(Pool own, Function<Job, Result> script) {
        return new Worker(broker, own, new Scripted(script), 1, line -> {});
    }

    @Test
    void aRefusalStaysOneAndAWorkersBugIsOurFault() {
        try (QueueJudge judge = judge(Duration.ofMinutes(1));
                Worker worker = worker(pool, job -> {
                    throw new InputException("no such class");
                })) {
            assertThatThrownBy(() -> judge.judge(JOB))
                    .isInstanceOf(InputException.class)
                    .hasMessage("no such class");
            assertThat(judge.examine(new Exam(
                            JOB.submission(),
                            null,
                            Board.parse("123/450"),
                            Limits.DEFAULT,
                            Job.Tables.ALLOWED,
                            Exam.Aim.FEW_NODES,
                            "manhattan")))
                    .extracting(Exam.Outcome::verdict, Exam.Outcome::message)
                    .containsExactly(Verdict.JE, "a worker failed with java.lang.IllegalStateException: a bug");
        }
    }

    @Test
    void aWorkerOfAnotherJdkGetsNothingAndThatIsSaid() {
        try (QueueJudge judge = judge(Duration.ofSeconds(1));
                Worker worker = worker(new Pool(pool.build(), 25), job -> {
                    throw new InputException("it got the job");
                })) {
            assertThat(judge.judge(JOB).verdict()).isEqualTo(Verdict.JE);
            assertThat(said).singleElement().asString().startsWith("waiting for a worker of " + pool);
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
                try (Worker worker = worker(pool, job -> taken.complete(job) ? never.join() : null)) {
                    CompletableFuture.anyOf(taken, result).join();
                }
                never.cancel(false);
                killed++;
            }

            assertThat(killed).isEqualTo(Worker.MOST_DELIVERIES);
            assertThat(result.join().verdict()).isEqualTo(Verdict.JE);
            assertThat(result.join().message()).contains("no worker finished it");
        }
    }

    @Test
    void aJobOverTheBrokersLimitIsNeverSent() {
        byte[] noise = new byte[(int) Messages.MOST.bytes()];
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
        assertThatThrownBy(() -> new QueueJudge(new Broker(rabbit.url(), "secret"), said::add))
                .hasMessageEndingWith("refuses this user name or password");
    }
}
