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
import org.tilejudge.course.marking.Assessor;
import org.tilejudge.lab.Exam;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Texts;

/** Takes jobs from the broker until it is closed. */
public final class Worker implements AutoCloseable {
    /** A job that has been handed out this often is taken to be what kills its workers. */
    static final int MOST_DELIVERIES = 5;

    private final Pool pool;
    private final Assessor assessor;
    private final int jobs;
    private final Consumer<String> log;
    private final ExecutorService threads;
    private final CompletableFuture<Link> link = new CompletableFuture<>();

    /**
     * Starts to judge this many jobs at once, and tells {@code log} of each.
     *
     * @throws InputException if the broker can't be reached
     */
    public Worker(Broker broker, Assessor assessor, int jobs, Consumer<String> log) {
        this(broker, Pool.OURS, assessor, jobs, log);
    }

    Worker(Broker broker, Pool pool, Assessor assessor, int jobs, Consumer<String> log) {
        this.pool = pool;
        this.assessor = assessor;
        this.jobs = jobs;
        this.log = log;
        this.threads = Executors.newFixedThreadPool(jobs);
        link.complete(new Link(broker, this::listen, log));
        log.accept("a worker of " + pool + " takes jobs from " + broker);
    }

    /** The broker hands the jobs in hand to other workers. */
    @Override
    public void close() {
        link.join().close();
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
        byte[] reply = Messages.write(answer(delivery));
        if (reply.length > Messages.MOST.bytes()) {
            reply = Messages.write(new Reply.Failed("the result is over the queue's limit of " + Messages.MOST));
        }
        boolean safe = link.join()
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
            log.accept("the broker has taken a job back, and will hand it out again");
        }
    }

    private Reply answer(Delivery delivery) {
        Map<String, Object> headers =
                requireNonNullElse(delivery.getProperties().getHeaders(), Map.of());
        if (headers.get("x-delivery-count") instanceof Number earlier && earlier.intValue() >= MOST_DELIVERIES) {
            return new Reply.Failed("the job was handed out " + MOST_DELIVERIES + " times, and no worker finished it");
        }
        try {
            Request request = Messages.read(delivery.getBody(), Request.class);
            if (request instanceof Request.Judging judging) {
                log.accept("judging " + judging.job().submission().name());
                return new Reply.Judged(assessor.judge(judging.job()));
            }
            Exam exam = ((Request.Examining) request).exam();
            log.accept("judging " + exam.submission().name());
            return new Reply.Examined(assessor.examine(exam));
        } catch (InputException refused) {
            return new Reply.Refused(String.valueOf(refused.getMessage()));
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            return new Reply.Failed("a worker failed with " + Texts.clip(e.toString(), 300));
        }
    }
}
