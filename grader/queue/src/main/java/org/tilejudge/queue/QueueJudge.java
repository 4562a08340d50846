package org.tilejudge.queue;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tilejudge.course.marking.Assessor;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.lab.Exam;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Texts;

/** Has workers judge. Any number of threads may share it, and each waits for its own job. */
public final class QueueJudge implements Judge, Assessor {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

    private final String replies = "tilejudge.results." + UUID.randomUUID();
    private final Map<String, CompletableFuture<Reply>> waiting = new ConcurrentHashMap<>();
    private final Set<String> said = ConcurrentHashMap.newKeySet();
    private final Pool pool;
    private final Duration patience;
    private final Consumer<String> log;
    private final Link link;
    private volatile long lastHope = System.nanoTime();
    private volatile boolean givenUp;

    /**
     * Connects, and tells {@code log} of what delays its jobs.
     *
     * @throws InputException if the broker can't be reached
     */
    public QueueJudge(Broker broker, Consumer<String> log) {
        this(broker, Pool.OURS, PATIENCE, log);
    }

    /** After {@code patience} without a broker or without a worker, a job ends in JE. */
    QueueJudge(Broker broker, Pool pool, Duration patience, Consumer<String> log) {
        this.pool = pool;
        this.patience = patience;
        this.log = log;
        this.link = new Link(broker, this::listen, log);
    }

    @Override
    public Result judge(Job job) {
        Reply reply = ask(new Request.Judging(job));
        if (!(reply instanceof Reply.Judged judged)) {
            return new Result(
                    Verdict.JE,
                    0,
                    Isolation.JVM,
                    failure(reply),
                    null,
                    List.of(),
                    List.of(),
                    List.of(),
                    Runtime.version().toString(),
                    null,
                    List.of());
        }
        if (job.counts() && !judged.result().jdk().equals(Runtime.version().toString())) {
            sayOnce("a worker has JDK " + judged.result().jdk() + " and this machine " + Runtime.version()
                    + ", so steps may differ a little");
        }
        return judged.result();
    }

    @Override
    public Result judge(Job job, Consumer<TestResult> onTest) {
        Result result = judge(job);
        result.tests().forEach(onTest);
        return result;
    }

    @Override
    public Exam.Outcome examine(Exam exam) {
        Reply reply = ask(new Request.Examining(exam));
        return reply instanceof Reply.Examined examined
                ? examined.outcome()
                : new Exam.Outcome(Verdict.JE, failure(reply), false, null, List.of(), null);
    }

    @Override
    public void close() {
        waiting.values().forEach(reply -> reply.complete(new Reply.Failed("the judge was stopped")));
        link.attempt(channel -> channel.queueDelete(replies));
        link.close();
    }

    private void listen(Channel channel) throws IOException {
        pool.declare(channel);
        channel.queueDeclare(replies, true, false, false, Map.of("x-expires", Pool.IDLE_MILLIS));
        channel.basicConsume(
                replies,
                false,
                (consumer, delivery) -> {
                    CompletableFuture<Reply> asked =
                            waiting.get(String.valueOf(delivery.getProperties().getCorrelationId()));
                    if (asked != null) {
                        asked.complete(read(delivery.getBody()));
                    }
                    channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
                },
                cancelled -> channel.abort());
    }

    private static Reply read(byte[] body) {
        try {
            return Messages.read(body, Reply.class);
        } catch (IOException e) {
            return new Reply.Failed("a worker's reply can't be read: " + Texts.clip(String.valueOf(e.getMessage())));
        }
    }

    private Reply ask(Request request) {
        byte[] body = Messages.write(request);
        if (body.length > Messages.MOST.bytes()) {
            return new Reply.Failed(
                    "the job is over the queue's limit of " + Messages.MOST + "; judge it without --queue");
        }
        String id = UUID.randomUUID().toString();
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        // A quiet spell is no outage, but once one job has given up, the rest of a class needn't each wait as long.
        if (waiting.isEmpty() && !givenUp) {
            lastHope = System.nanoTime();
        }
        waiting.put(id, reply);
        try {
            boolean sent = false;
            do {
                sent = sent
                        || link.send(
                                pool.queue(),
                                new AMQP.BasicProperties.Builder()
                                        .correlationId(id)
                                        .replyTo(replies),
                                body);
                Reply arrived = reply.copy()
                        .completeOnTimeout(null, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS)
                        .get();
                if (arrived != null) {
                    lastHope = System.nanoTime();
                    givenUp = false;
                    return arrived;
                }
            } while (thereIsHope(sent));
            return new Reply.Failed("no worker of " + pool + " could be reached for " + Texts.seconds(patience));
        } catch (InterruptedException | ExecutionException e) {
            Thread.currentThread().interrupt();
            return new Reply.Failed("the judge was stopped");
        } finally {
            waiting.remove(id);
        }
    }

    private boolean thereIsHope(boolean sent) {
        Optional<Integer> workers =
                link.attempt(channel -> pool.declare(channel).getConsumerCount());
        if (sent && workers.orElse(0) > 0) {
            lastHope = System.nanoTime();
        } else if (workers.equals(Optional.of(0))) {
            sayOnce("waiting for a worker of " + pool + "; those of another build or JDK get none of these jobs");
        }
        givenUp = System.nanoTime() - lastHope > patience.toNanos();
        return !givenUp;
    }

    private static String failure(Reply reply) {
        if (reply instanceof Reply.Refused refused) {
            throw new InputException(refused.reason());
        }
        return reply instanceof Reply.Failed failed ? failed.reason() : "a worker answered another question";
    }

    private void sayOnce(String line) {
        if (said.add(line)) {
            log.accept(line);
        }
    }
}
