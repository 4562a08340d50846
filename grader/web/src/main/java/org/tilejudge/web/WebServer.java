package org.tilejudge.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.Consumer;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Javalin, set up with a site's routes, our headers and our error responses. */
public final class WebServer implements AutoCloseable {
    private static final Map<String, String> HEADERS = Map.of(
            Header.X_CONTENT_TYPE_OPTIONS,
            "nosniff",
            Header.REFERRER_POLICY,
            "same-origin",
            // The next person at a lab's machine must not find the last one's code with the Back button.
            Header.CACHE_CONTROL,
            "no-store");

    private final ServerAddress address;
    private final Site site;
    private final Consumer<Message> log;
    private final Javalin javalin;

    /** What a server serves. */
    public interface Site {
        /** Returns the Content-Security-Policy. A handler may replace that header for its own answer. */
        String policy();

        /** Adds the handlers. They refuse a request by throwing a {@link Refusal} or an {@link InputException}. */
        void addRoutes(RoutesConfig routes);

        /** Answers a request that was refused or has failed, and sets the status. */
        void refuse(Refusal refusal, Context http);

        /** Returns the clock by which requests arrive. */
        default InstantSource clock() {
            return InstantSource.system();
        }
    }

    /**
     * Starts listening.
     *
     * @param mostBody the most that a request's body may be
     * @param scratch a folder for uploads
     * @param log is told of each request that fails by a fault of ours
     */
    public WebServer(ServerAddress address, Size mostBody, Path scratch, Consumer<Message> log, Site site) {
        this.address = address;
        this.site = site;
        this.log = log;
        this.javalin = Javalin.create(config -> configure(config, mostBody, scratch));
        try {
            javalin.start(address.host().getHostAddress(), address.port());
        } catch (JavalinException e) {
            throw new InputException(
                    Message.of(
                            "web.address.in-use", address.port(), address.host().getHostAddress()),
                    e);
        }
    }

    /** Returns the port that it listens on. */
    public int port() {
        return javalin.port();
    }

    /** Returns the address to give to people. */
    public URI url() {
        return address.url(port());
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private void configure(JavalinConfig config, Size mostBody, Path scratch) {
        int most = Math.toIntExact(mostBody.bytes());
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = most;
        config.jetty.multipartConfig.cacheDirectory(scratch.toAbsolutePath().toString());
        config.jetty.multipartConfig.maxTotalRequestSize(most, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxInMemoryFileSize(most, SizeUnit.BYTES);
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(most));

        config.jetty.modifyServer(server -> server.setHandler(new SlowClientHandler(mostBody, scratch, site.clock())));
        config.routes.before(this::addHeaders);
        site.addRoutes(config.routes);
        config.routes.exception(Refusal.class, this::refuse);
        config.routes.exception(
                InputException.class,
                (e, http) -> refuse(new Refusal(Refusal.Kind.BAD_INPUT, Message.reasonOf(e)), http));
        config.routes.exception(
                NotFoundResponse.class,
                (e, http) -> refuse(new Refusal(Refusal.Kind.NOT_FOUND, Message.of("web.refusal.no-page")), http));
        config.routes.exception(Exception.class, this::fail);
    }

    private void fail(Exception cause, Context http) {
        log.accept(Message.verbatim(http.method() + " " + http.path() + ": " + cause));
        refuse(new Refusal(Refusal.Kind.OUR_FAULT, Message.of("web.refusal.server-fault")), http);
    }

    private void refuse(Refusal refusal, Context http) {

        // The handler may have set a policy for the answer that it then didn't give.
        addHeaders(http);
        site.refuse(refusal, http);
    }

    private void addHeaders(Context http) {
        HEADERS.forEach(http::header);
        http.header(Header.CONTENT_SECURITY_POLICY, site.policy());
    }
}
