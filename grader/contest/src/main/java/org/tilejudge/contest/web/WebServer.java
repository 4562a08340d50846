package org.tilejudge.contest.web;

import static java.util.Objects.requireNonNullElseGet;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.view.ApiJson;
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** Javalin, set up with our routes, our headers and our error responses. */
public final class WebServer implements AutoCloseable {
    private static final Map<String, String> HEADERS = Map.of(
            Header.CONTENT_SECURITY_POLICY,
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
                    + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            Header.X_CONTENT_TYPE_OPTIONS,
            "nosniff",
            Header.REFERRER_POLICY,
            "same-origin",
            // The next person at a lab's machine must not find the last one's code with the Back button.
            Header.CACHE_CONTROL,
            "no-store");

    /** A browser that is cut off while it sends shows no answer, so this much of a refused body is still read. */
    private static final long MOST_DRAINED = Size.mib(80).bytes();

    private final ServerAddress address;
    private final AccessControl accessControl;
    private final Consumer<Message> log;
    private final Javalin javalin;

    /** Starts listening. */
    public WebServer(ContestContext context, ServerAddress address, Path scratch, Consumer<Message> log) {
        this.address = address;
        this.accessControl = new AccessControl(context, address);
        this.log = log;
        this.javalin = Javalin.create(config -> configure(config, context, scratch));
        try {
            javalin.start(address.host().getHostAddress(), address.port());
        } catch (JavalinException e) {
            throw new InputException(
                    Message.of(
                            "contest.address.in-use",
                            address.port(),
                            address.host().getHostAddress()),
                    e);
        }
    }

    /** Returns the port that it listens on. */
    public int port() {
        return javalin.port();
    }

    /** Returns the address to give to people. */
    public URI url() {
        String host = address.host().isAnyLocalAddress()
                ? "localhost"
                : address.host().getHostAddress();
        return requireNonNullElseGet(
                address.proxy(),
                () -> URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port()));
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private void configure(JavalinConfig config, ContestContext context, Path scratch) {
        int most = Math.toIntExact(context.contest().quota().upload().bytes() + AccessControl.FORM_BYTES);
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = most;
        config.jetty.multipartConfig.cacheDirectory(scratch.toAbsolutePath().toString());
        config.jetty.multipartConfig.maxTotalRequestSize(most, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxInMemoryFileSize(most, SizeUnit.BYTES);
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(most));

        config.routes.before(http -> HEADERS.forEach(http::header));
        for (Route route : Route.all(context, accessControl)) {
            config.routes.addHttpHandler(
                    route.method(), route.path(), http -> route.action().answer(accessControl.admit(http, route)));
        }
        config.routes.exception(Refusal.class, this::refuse);
        config.routes.exception(
                InputException.class,
                (e, http) -> refuse(new Refusal(Refusal.Kind.BAD_INPUT, Message.reasonOf(e)), http));
        config.routes.exception(
                NotFoundResponse.class,
                (e, http) -> refuse(new Refusal(Refusal.Kind.NOT_FOUND, Message.of("contest.refusal.no-page")), http));
        config.routes.exception(Exception.class, this::fail);
    }

    private void fail(Exception cause, Context http) {
        log.accept(Message.verbatim(http.method() + " " + http.path() + ": " + cause));
        refuse(new Refusal(Refusal.Kind.OUR_FAULT, Message.of("contest.refusal.server-fault")), http);
    }

    private void refuse(Refusal refusal, Context http) {
        drain(http);
        WebRequest request = accessControl.request(http);
        request.status(refusal);
        if (http.path().startsWith("/api/") || http.header(Header.AUTHORIZATION) != null) {
            request.json(refusal, (same, json) -> ApiJson.refusal(same, request.requestedLanguage(), json));
        } else {
            request.page(
                    refusal.kind() == Refusal.Kind.NOT_SIGNED_IN ? "signIn" : "refusal", Map.of("refusal", refusal));
        }
    }

    private static void drain(Context http) {
        try {
            IOUtils.skip(http.req().getInputStream(), MOST_DRAINED);
        } catch (IOException | IllegalStateException goneOrRead) {
            return;
        }
    }
}
