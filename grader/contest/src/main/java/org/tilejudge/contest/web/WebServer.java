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
import org.tilejudge.judge.Size;
import org.tilejudge.message.InputException;

/** Javalin, set up with our routes, our headers and our way of refusing. */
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

    /** A browser that is cut off while it sends shows no answer, so this much of a refused body is heard out. */
    private static final long MOST_DRAINED = Size.mib(80).bytes();

    private final ServerAddress site;
    private final AccessControl gate;
    private final Consumer<String> log;
    private final Javalin javalin;

    /** Starts listening. */
    public WebServer(ContestContext venue, ServerAddress site, Path scratch, Consumer<String> log) {
        this.site = site;
        this.gate = new AccessControl(venue, site);
        this.log = log;
        this.javalin = Javalin.create(config -> configure(config, venue, scratch));
        try {
            javalin.start(site.host().getHostAddress(), site.port());
        } catch (JavalinException e) {
            throw new InputException(
                    "can't listen on port " + site.port() + " of " + site.host().getHostAddress()
                            + "; stop what is using it, or choose another with --port",
                    e);
        }
    }

    /** Returns the port that it listens on. */
    public int port() {
        return javalin.port();
    }

    /** Returns the address to give to people. */
    public URI url() {
        String host =
                site.host().isAnyLocalAddress() ? "localhost" : site.host().getHostAddress();
        return requireNonNullElseGet(
                site.proxy(),
                () -> URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port()));
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private void configure(JavalinConfig config, ContestContext venue, Path scratch) {
        int most = Math.toIntExact(venue.contest().quota().upload().bytes() + AccessControl.FORM_BYTES);
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = most;
        config.jetty.multipartConfig.cacheDirectory(scratch.toAbsolutePath().toString());
        config.jetty.multipartConfig.maxTotalRequestSize(most, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxInMemoryFileSize(most, SizeUnit.BYTES);
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(most));

        config.routes.before(http -> HEADERS.forEach(http::header));
        for (Route route : Route.all(venue, gate)) {
            config.routes.addHttpHandler(
                    route.method(), route.path(), http -> route.action().answer(gate.admit(http, route)));
        }
        config.routes.exception(Refusal.class, this::refuse);
        config.routes.exception(
                InputException.class,
                (e, http) -> refuse(new Refusal(Refusal.Kind.BAD_INPUT, String.valueOf(e.getMessage())), http));
        config.routes.exception(
                NotFoundResponse.class,
                (e, http) -> refuse(new Refusal(Refusal.Kind.NOT_FOUND, "there is no such page"), http));
        config.routes.exception(Exception.class, this::fail);
    }

    private void fail(Exception cause, Context http) {
        log.accept(http.method() + " " + http.path() + ": " + cause);
        refuse(new Refusal(Refusal.Kind.OUR_FAULT, "the server failed; try again, and tell an organiser"), http);
    }

    private void refuse(Refusal refusal, Context http) {
        drain(http);
        WebRequest visit = gate.visit(http);
        visit.status(refusal);
        if (http.path().startsWith("/api/") || http.header(Header.AUTHORIZATION) != null) {
            visit.json(refusal, (same, json) -> json.put("error", same.reason()));
        } else {
            visit.page(
                    refusal.kind() == Refusal.Kind.NOT_SIGNED_IN ? "entrance" : "refusal", Map.of("refusal", refusal));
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
