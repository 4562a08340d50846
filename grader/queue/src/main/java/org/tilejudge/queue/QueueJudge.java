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
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Has workers judge. Any number of threads may share it, and each waits for its own job. */
public final class QueueJudge implements Judge {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

    private final String replies = "tilejudge.results." + UUID.randomUUID();
    private final Map<String, CompletableFuture<QueueReply>> waiting = new ConcurrentHashMap<>();
    private final Set<Message> said = ConcurrentHashMap.newKeySet();
    private final WorkerPool pool;
    private final Duration patience;
    private final Consumer<Message> log;
    private final BrokerConnection link;
    private volatile long lastHope = System.nanoTime();
    private volatile boolean givenUp;

    /**
     * Connects, and tells {@code log} of what delays its jobs.
     *
     * @throws InputException if the broker can't be reached
     */
    public QueueJudge(Broker broker, Consumer<Message> log) {
        this(broker, WorkerPool.OURS, PATIENCE, log);
    }

    /** After {@code patience} without a broker or without a worker, a job ends in JE. */
    QueueJudge(Broker broker, WorkerPool pool, Duration patience, Consumer<Message> log) {
        this.pool = pool;
        this.patience = patience;
        this.log = log;
        this.link = new BrokerConnection(broker, this::listen, log);
    }

    @Override
    public Result judge(Job job) {
        QueueReply reply = ask(job);
        if (!(reply instanceof QueueReply.Judged judged)) {
            return Result.withoutTests(Verdict.JE, failure(reply), Isolation.JVM, List.of());
        }
        if (job.counts() && !judged.result().jdk().equals(Runtime.version().toString())) {
            sayOnce(Message.of("queue.other-jdk", judged.result().jdk(), Runtime.version()));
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
    public void close() {
        waiting.values().forEach(reply -> reply.complete(new QueueReply.Failed(Message.of("queue.stopped"))));
        link.attempt(channel -> channel.queueDelete(replies));
        link.close();
    }

    private void listen(Channel channel) throws IOException {
        pool.declare(channel);
        channel.queueDeclare(replies, true, false, false, Map.of("x-expires", WorkerPool.IDLE_MILLIS));
        channel.basicConsume(
                replies,
                false,
                (consumer, delivery) -> {
                    CompletableFuture<QueueReply> asked =
                            waiting.get(String.valueOf(delivery.getProperties().getCorrelationId()));
                    if (asked != null) {
                        asked.complete(read(delivery.getBody()));
                    }
                    channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
                },
                cancelled -> channel.abort());
    }

    private static QueueReply read(byte[] body) {
        try {
            return QueueCodec.read(body, QueueReply.class);
        } catch (IOException e) {
            return new QueueReply.Failed(
                    Message.of("queue.reply-unreadable", Texts.clip(String.valueOf(e.getMessage()))));
        }
    }

    private QueueReply ask(Job job) {
        byte[] body = QueueCodec.write(job);
        if (body.length > QueueCodec.MOST.bytes()) {
            return new QueueReply.Failed(Message.of("queue.job-too-large", QueueCodec.MOST));
        }
        String id = UUID.randomUUID().toString();
        CompletableFuture<QueueReply> reply = new CompletableFuture<>();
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
                QueueReply arrived = reply.copy()
                        .completeOnTimeout(null, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS)
                        .get();
                if (arrived != null) {
                    lastHope = System.nanoTime();
                    givenUp = false;
                    return arrived;
                }
            } while (thereIsHope(sent));
            return new QueueReply.Failed(Message.of("queue.no-worker", pool.label(), Texts.seconds(patience)));
        } catch (InterruptedException | ExecutionException e) {
            Thread.currentThread().interrupt();
            return new QueueReply.Failed(Message.of("queue.stopped"));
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
            sayOnce(Message.of("queue.waiting", pool.label()));
        }
        givenUp = System.nanoTime() - lastHope > patience.toNanos();
        return !givenUp;
    }

    private static Message failure(QueueReply reply) {
        if (reply instanceof QueueReply.Refused refused) {
            throw BadInputException.of(refused.reason());
        }
        return ((QueueReply.Failed) reply).reason();
    }

    private void sayOnce(Message line) {
        if (said.add(line)) {
            log.accept(line);
        }
    }
}
