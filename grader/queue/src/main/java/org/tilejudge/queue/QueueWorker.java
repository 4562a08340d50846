package org.tilejudge.queue;

import static java.util.Objects.requireNonNullElse;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;

/** Takes jobs from the broker until it is closed. */
public final class QueueWorker implements AutoCloseable {
    /** A job that has been handed out this often is taken to be what kills its workers. */
    static final int MOST_DELIVERIES = 5;

    private final WorkerPool pool;
    private final Judge judge;
    private final int jobs;
    private final Consumer<Message> log;
    private final ExecutorService threads;
    private final CompletableFuture<BrokerConnection> connection = new CompletableFuture<>();

    /**
     * Starts to judge this many jobs at once, and tells {@code log} of each.
     *
     * @throws InputException if the broker can't be reached
     */
    public QueueWorker(Broker broker, Judge judge, int jobs, Consumer<Message> log) {
        this(broker, WorkerPool.OURS, judge, jobs, log);
    }

    QueueWorker(Broker broker, WorkerPool pool, Judge judge, int jobs, Consumer<Message> log) {
        this.pool = pool;
        this.judge = judge;
        this.jobs = jobs;
        this.log = log;
        this.threads = Executors.newFixedThreadPool(jobs);
        connection.complete(new BrokerConnection(broker, this::listen, log));
        log.accept(Message.of("queue.worker.started", pool.label(), broker.address()));
    }

    /** The broker hands the jobs in hand to other workers. */
    @Override
    public void close() {
        connection.join().close();
        threads.shutdownNow();
    }

    private void listen(Channel channel) throws IOException {
        pool.declare(channel);
        channel.basicQos(jobs);
        channel.basicConsume(
                pool.queue(),
                false,
                (consumer, delivery) -> threads.execute(() -> serve(channel, delivery)),
                cancelled -> channel.abort());
    }

    private void serve(Channel channel, Delivery delivery) {
        if (!channel.isOpen()) {
            return;
        }
        AMQP.BasicProperties asked = delivery.getProperties();
        byte[] reply = QueueCodec.write(answer(delivery));
        if (reply.length > QueueCodec.MOST.bytes()) {
            reply = QueueCodec.write(new QueueReply.Failed(Message.of("queue.result-too-large", QueueCodec.MOST)));
        }
        boolean safe = connection
                .join()
                .send(
                        requireNonNullElse(asked.getReplyTo(), ""),
                        new AMQP.BasicProperties.Builder().correlationId(asked.getCorrelationId()),
                        reply);
        try {
            if (safe) {
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            } else {
                channel.basicReject(delivery.getEnvelope().getDeliveryTag(), true);
            }
        } catch (IOException | ShutdownSignalException away) {
            log.accept(Message.of("queue.job-taken-back"));
        }
    }

    private QueueReply answer(Delivery delivery) {
        Map<String, Object> headers =
                requireNonNullElse(delivery.getProperties().getHeaders(), Map.of());
        if (headers.get("x-delivery-count") instanceof Number earlier && earlier.intValue() >= MOST_DELIVERIES) {
            return new QueueReply.Failed(Message.of("queue.job-never-finished", MOST_DELIVERIES));
        }
        try {
            Job job = QueueCodec.read(delivery.getBody(), Job.class);
            log.accept(Message.of("queue.worker.judging", job.submission().name()));
            return new QueueReply.Judged(judge.judge(job));
        } catch (InputException refused) {
            return new QueueReply.Refused(refused.reason());
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            return new QueueReply.Failed(Message.of("queue.worker.failed", Texts.clip(e.toString(), 300)));
        }
    }
}
