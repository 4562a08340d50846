package org.tilejudge.queue;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.tilejudge.message.Message;

/** A connection to the broker that is made anew whenever it or one of its channels breaks. */
final class BrokerConnection implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(1);
    private static final Duration CONFIRM = Duration.ofSeconds(30);
    private static final int CLOSE_MILLIS = 2000;

    private final Broker broker;
    private final Setup setup;
    private final Consumer<Message> log;
    private final ScheduledExecutorService reconnector = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> reconnecting;
    private volatile Open open;
    private boolean lost;

    /** Declares queues and starts consuming, on each new connection. */
    interface Setup {
        void run(Channel channel) throws IOException;
    }

    /** Something to do on the channel that sends. */
    interface ChannelAction<T> {
        T run(Channel channel) throws IOException, InterruptedException, TimeoutException;
    }

    private record Open(Connection connection, Channel in, Channel out) {}

    /** Refuses at once if the broker isn't there, since that is more often a wrong address than an outage. */
    BrokerConnection(Broker broker, Setup setup, Consumer<Message> log) {
        this.broker = broker;
        this.setup = setup;
        this.log = log;
        try {
            open = connect();
        } catch (IOException | TimeoutException | ShutdownSignalException e) {
            throw broker.refusal(e);
        }
        reconnecting = reconnector.scheduleWithFixedDelay(
                this::reconnectIfLost, RETRY.toMillis(), RETRY.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Tells whether the broker has confirmed the message. If not, it may still have it. */
    boolean send(String queue, AMQP.BasicProperties.Builder properties, byte[] body) {
        return attempt(channel -> {
                    channel.basicPublish(
                            "",
                            queue,
                            properties
                                    .deliveryMode(2)
                                    .contentType("application/json")
                                    .contentEncoding("gzip")
                                    .build(),
                            body);
                    return channel.waitForConfirms(CONFIRM.toMillis());
                })
                .orElse(false);
    }

    /** Returns nothing while the broker is away. */
    synchronized <T> Optional<T> attempt(ChannelAction<T> action) {
        try {
            return Optional.of(action.run(open.out));
        } catch (IOException | TimeoutException | ShutdownSignalException away) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        reconnecting.cancel(true);
        reconnector.shutdown();
        open.connection.abort(CLOSE_MILLIS);
    }

    private Open connect() throws IOException, TimeoutException {
        Connection connection = broker.connect();
        try {
            Open made = new Open(connection, connection.createChannel(), connection.createChannel());
            made.out.confirmSelect();
            // Before the setup, since a message that arrives at once may need an answer.
            open = made;
            setup.run(made.in);
            return made;
        } catch (IOException | ShutdownSignalException e) {
            connection.abort(CLOSE_MILLIS);
            throw e;
        }
    }

    private void reconnectIfLost() {
        if (open.in.isOpen() && open.out.isOpen()) {
            return;
        }
        if (!lost) {
            log.accept(Message.of("queue.broker.lost", broker.address()));
        }
        open.connection.abort(CLOSE_MILLIS);
        try {
            connect();
            lost = false;
            log.accept(Message.of("queue.broker.back", broker.address()));
        } catch (IOException | TimeoutException | ShutdownSignalException stillAway) {
            lost = true;
        }
        if (reconnector.isShutdown()) {
            open.connection.abort(CLOSE_MILLIS);
        }
    }
}
