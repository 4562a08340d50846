package org.tilejudge.queue;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.AuthenticationFailureException;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.GeneralSecurityException;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Where a broker is. No message of this class contains the password. */
public final class Broker {
    private static final int HEARTBEAT_SECONDS = 15;
    private static final int CONNECT_MILLIS = 5000;

    private final ConnectionFactory factory = new ConnectionFactory();

    /** Reads an AMQP URL. A password that is given apart overrules the URL's. */
    public Broker(String url, @Nullable String password) {
        try {
            // To the client, a lone slash names a virtual host without a name.
            URI uri = new URI(url.strip().replaceFirst("/$", ""));
            if (uri.getHost() == null
                    || uri.getScheme() == null
                    || url.contains("@") == (uri.getRawUserInfo() == null)) {
                throw new URISyntaxException("", "no host");
            }
            if (uri.getScheme().equalsIgnoreCase("amqps")) {
                factory.useSslProtocol(SSLContext.getDefault());
                factory.enableHostnameVerification();
            }
            factory.setUri(uri);
        } catch (URISyntaxException | GeneralSecurityException | IllegalArgumentException quotesThePassword) {
            throw new InputException(Message.of("queue.broker.url"));
        }
        if (password != null) {
            factory.setPassword(password);
        }
        factory.setRequestedHeartbeat(HEARTBEAT_SECONDS);
        factory.setConnectionTimeout(CONNECT_MILLIS);
        // The client's own recovery ignores a channel that the broker has closed; BrokerConnection handles that.
        factory.setAutomaticRecoveryEnabled(false);
    }

    Connection connect() throws IOException, TimeoutException {
        return factory.newConnection("tilejudge");
    }

    InputException refusal(Exception cause) {
        if (cause instanceof AuthenticationFailureException) {
            return new InputException(Message.of("queue.broker.login", address()));
        }
        if (cause.getCause() instanceof ShutdownSignalException signal
                && signal.getReason() instanceof AMQP.Connection.Close close) {
            return new InputException(Message.of("queue.broker.refuses", address(), close.getReplyText()));
        }
        if (cause.getCause() instanceof ShutdownSignalException signal
                && signal.getReason() instanceof AMQP.Channel.Close close) {
            return new InputException(Message.of("queue.broker.refuses", address(), close.getReplyText()));
        }
        return new InputException(Message.of(
                "queue.broker.unreachable", address(), cause.getClass().getSimpleName()));
    }

    /** Returns the host and the port. */
    String address() {
        return factory.getHost() + ":" + factory.getPort();
    }
}
