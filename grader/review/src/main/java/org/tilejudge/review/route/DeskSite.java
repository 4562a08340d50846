package org.tilejudge.review.route;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.course.decision.Conflict;
import org.tilejudge.course.decision.LoggedDecision;
import org.tilejudge.course.run.LiveGrades;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.review.page.DeskPage;
import org.tilejudge.view.page.Assets;
import org.tilejudge.web.Exchange;
import org.tilejudge.web.Refusal;
import org.tilejudge.web.ServerAddress;
import org.tilejudge.web.WebServer;

/** The desk's routes, each behind the check of who is asking. */
public record DeskSite(LiveGrades grades, DeskAccess access, ServerAddress address) implements WebServer.Site {
    /** The most that a form may be. */
    public static final Size MOST_BODY = Size.mib(1);

    @Override
    public String policy() {
        return "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
                + " frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    }

    @Override
    public void addRoutes(RoutesConfig routes) {
        Assets assets = DeskPage.assets();
        routes.get("/style.css", http -> checked(http).text("text/css", assets.style()));
        routes.get("/script.js", http -> checked(http).text("text/javascript", assets.script()));
        if (access instanceof MarkerCodes codes) {
            routes.post("/sign-in", http -> codes.signIn(checked(http)));
            routes.post("/sign-out", http -> {
                checked(http).dropCredential();
                checked(http).goTo("/");
            });
        }
        Stream.of(new ScreenRoutes().routes(), FileRoutes.routes(), MarkRoutes.routes(), DecisionRoutes.routes())
                .flatMap(List::stream)
                .forEach(route -> routes.addHttpHandler(
                        route.method(), access.base() + route.path(), http -> answer(route, checked(http))));
    }

    @Override
    public void refuse(Refusal refusal, Context http) {
        Exchange exchange = new Exchange(http, address);
        exchange.status(refusal);
        if (http.method().equals(HandlerType.POST) && !http.path().equals("/sign-in")) {
            exchange.json(
                    refusal, (same, json) -> json.put("error", same.reason().in(exchange.language())));
        } else {
            exchange.html(DeskPage.refusal(refusal, exchange.language()));
        }
    }

    private Exchange checked(Context http) {
        Exchange exchange = new Exchange(http, address);
        if (http.method().equals(HandlerType.POST)) {
            exchange.checkOrigin();
            exchange.checkLength(
                    MOST_BODY.bytes(),
                    () -> new Refusal(Refusal.Kind.TOO_LARGE, Message.of("review.refusal.too-large", MOST_BODY)));
        }
        return exchange;
    }

    private void answer(DeskRoute route, Exchange exchange) throws IOException {
        DeskRequest request = new DeskRequest(exchange, grades, access, access.marker(exchange));
        try {
            route.handler().answer(request);
        } catch (Conflict conflict) {
            LoggedDecision other = conflict.other();
            Message told = Message.of(
                    "review.conflict",
                    request.page().stamp(other),
                    other.decision().summary());
            exchange.status(new Refusal(Refusal.Kind.NOT_NOW, told));
            exchange.json(
                    other,
                    (same, json) ->
                            json.put("error", told.in(exchange.language())).put("seen", same.number()));
        }
    }
}
