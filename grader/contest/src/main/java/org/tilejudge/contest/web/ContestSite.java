package org.tilejudge.contest.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.Map;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.view.ApiJson;
import org.tilejudge.judge.Size;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.ServerAddress;
import org.tilejudge.web.WebServer;

/** The contest's routes, its policy for browsers, and its answers to what is refused. */
public final class ContestSite implements WebServer.Site {
    private final ContestContext context;
    private final AccessControl accessControl;

    /** Serves a contest at an address. */
    public ContestSite(ContestContext context, ServerAddress address) {
        this.context = context;
        this.accessControl = new AccessControl(context, address);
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
    public void addRoutes(RoutesConfig routes) {
        for (Route route : Route.all(context, accessControl)) {
            routes.addHttpHandler(
                    route.method(), route.path(), http -> route.action().answer(accessControl.admit(http, route)));
        }
    }

    @Override
    public void refuse(Refusal refusal, Context http) {
        WebRequest request = accessControl.request(http);
        request.status(refusal);
        if (http.path().startsWith("/api/") || http.header(Header.AUTHORIZATION) != null) {
            request.json(refusal, (same, json) -> ApiJson.refusal(same, request.requestedLanguage(), json));
        } else {
            request.page(
                    refusal.kind() == Refusal.Kind.NOT_SIGNED_IN ? "signIn" : "refusal", Map.of("refusal", refusal));
        }
    }
}
