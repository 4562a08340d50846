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

/** Sends jobs to workers through the broker. Any number of threads may share it, and each waits for its own job. */
public final class QueueJudge implements Judge {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(2);

    private final String replies = "tilejudge.results." + UUID.randomUUID();
    private final Map<String, CompletableFuture<QueueReply>> waiting = new ConcurrentHashMap<>();
    private final Set<Message> logged = ConcurrentHashMap.newKeySet();
    private final WorkerPool pool;
    private final Duration timeout;
    private final Consumer<Message> log;
    private final BrokerConnection connection;
    private volatile long lastSignOfWorker = System.nanoTime();
    private volatile boolean givenUp;

    /**
     * Connects, and tells {@code log} of what delays its jobs.
     *
     * @throws InputException if the broker can't be reached
     */
    public QueueJudge(Broker broker, Consumer<Message> log) {
        this(broker, WorkerPool.OURS, TIMEOUT, log);
    }

    /** After {@code timeout} without a broker or without a worker, a job ends in JE. */
    QueueJudge(Broker broker, WorkerPool pool, Duration timeout, Consumer<Message> log) {
        this.pool = pool;
        this.timeout = timeout;
        this.log = log;
        this.connection = new BrokerConnection(broker, this::listen, log);
    }

    @Override
    public Result judge(Job job) {
        QueueReply reply = ask(job);
        if (!(reply instanceof QueueReply.Judged judged)) {
            return Result.withoutTests(Verdict.JE, failure(reply), Isolation.JVM, List.of());
        }
        if (job.counts() && !judged.result().jdk().equals(Runtime.version().toString())) {
            logOnce(Message.of("queue.other-jdk", judged.result().jdk(), Runtime.version()));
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
        connection.attempt(channel -> channel.queueDelete(replies));
        connection.close();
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
        // Idle time doesn't count towards the timeout. After one job has timed out, later ones fail at once.
        if (waiting.isEmpty() && !givenUp) {
            lastSignOfWorker = System.nanoTime();
        }
        waiting.put(id, reply);
        try {
            boolean sent = false;
            do {
                sent = sent
                        || connection.send(
                                pool.queue(),
                                new AMQP.BasicProperties.Builder()
                                        .correlationId(id)
                                        .replyTo(replies),
                                body);
                QueueReply arrived = reply.copy()
                        .completeOnTimeout(null, POLL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                        .get();
                if (arrived != null) {
                    lastSignOfWorker = System.nanoTime();
                    givenUp = false;
                    return arrived;
                }
            } while (shouldKeepWaiting(sent));
            return new QueueReply.Failed(Message.of("queue.no-worker", pool.label(), Texts.seconds(timeout)));
        } catch (InterruptedException | ExecutionException e) {
            Thread.currentThread().interrupt();
            return new QueueReply.Failed(Message.of("queue.stopped"));
        } finally {
            waiting.remove(id);
        }
    }

    private boolean shouldKeepWaiting(boolean sent) {
        Optional<Integer> workers =
                connection.attempt(channel -> pool.declare(channel).getConsumerCount());
        if (sent && workers.orElse(0) > 0) {
            lastSignOfWorker = System.nanoTime();
        } else if (workers.equals(Optional.of(0))) {
            logOnce(Message.of("queue.waiting", pool.label()));
        }
        givenUp = System.nanoTime() - lastSignOfWorker > timeout.toNanos();
        return !givenUp;
    }

    private static Message failure(QueueReply reply) {
        if (reply instanceof QueueReply.Refused refused) {
            throw BadInputException.of(refused.reason());
        }
        return ((QueueReply.Failed) reply).reason();
    }

    private void logOnce(Message line) {
        if (logged.add(line)) {
            log.accept(line);
        }
    }
}
