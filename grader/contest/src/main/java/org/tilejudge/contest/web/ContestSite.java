package org.tilejudge.contest.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.view.ApiJson;
import org.tilejudge.judge.Size;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.ServerAddress;
import org.tilejudge.web.WebServer;

/** The contest's routes, its policy for browsers, and its answers to what is refused. */
public final class ContestSite implements WebServer.Site, AutoCloseable {

    private final ContestContext context;
    private final ServerAddress address;
    private final AccessControl accessControl;
    private final ClicsRoutes clics;

    /** Serves a contest at an address. */
    public ContestSite(ContestContext context, ServerAddress address) {
        this.context = context;
        this.address = address;
        this.accessControl = new AccessControl(context, address);
        this.clics = new ClicsRoutes(context, accessControl);
    }

    /** Returns the most that a request's body may be. */
    public Size mostBody() {
        return accessControl.mostBody();
    }

    @Override
    public String policy() {
        return "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
                + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    }

    @Override
    public InstantSource clock() {
        return context::now;
    }

    @Override
    public void addRoutes(RoutesConfig routes) {
        for (Route route : routes()) {
            routes.addHttpHandler(
                    route.method(), route.path(), http -> route.action().answer(accessControl.admit(http, route)));
        }
    }

    @Override
    public void refuse(Refusal refusal, Context http) {
        WebRequest request = accessControl.request(http);
        request.status(refusal);
        if (http.path().startsWith(ClicsRoutes.CONTESTS)) {
            request.json(
                    refusal,
                    (same, json) -> json.put("code", refusal.kind().status()).put("message", refusal.reason()));
        } else if (http.path().startsWith("/api/") || http.header(Header.AUTHORIZATION) != null) {
            request.json(refusal, (same, json) -> ApiJson.refusal(same, request.requestedLanguage(), json));
        } else {
            boolean signedOut = refusal.kind() == Refusal.Kind.NOT_SIGNED_IN;
            // A page that is refused for any other cause is no place to go back to.
            String back = signedOut || http.method().equals(HandlerType.POST) ? request.wayBack() : "";
            request.page(
                    signedOut ? "signIn" : "refusal",
                    Map.of("refusal", refusal, "typed", request.typedText(), "back", back));
        }
    }

    /** Ends the event feeds, which the web server would wait for. */
    @Override
    public void close() {
        clics.close();
    }

    List<Route> routes() {
        RepeatedForms forms = new RepeatedForms();
        return Stream.of(
                        AssetRoutes.routes(),
                        new SignInRoutes(accessControl).routes(),
                        new ContestantRoutes(context).routes(),
                        new BoardRoutes(context).routes(),
                        new MessageRoutes(context).routes(forms),
                        new OrganiserRoutes(context).routes(forms),
                        new PeopleRoutes(context, address).routes(forms),
                        new ApiRoutes(context).routes(),
                        clics.routes())
                .flatMap(List::stream)
                .toList();
    }
}
