package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import org.tilejudge.support.BundledFiles;

/** Signing in and out, and what all pages share. */
record SignInRoutes(AccessControl gate) {
    List<Route> routes() {
        String style = resource("report/page/page.css") + resource("contest/web/contest.css");
        String script = resource("contest/web/contest.js");
        return List.of(
                Route.get(
                        "/",
                        Route.Access.ANYONE,
                        visit -> visit.page(visit.isSignedIn() ? "home" : "entrance", Map.of())),
                Route.post("/sign-in", Route.Access.ANYONE, this::signIn),
                Route.post("/sign-out", Route.Access.ANYONE, this::signOut),
                Route.get("/style.css", Route.Access.ANYONE, visit -> send(visit, "text/css", style)),
                Route.get("/script.js", Route.Access.ANYONE, visit -> send(visit, "text/javascript", script)));
    }

    private void signIn(WebRequest visit) {
        gate.signIn(visit.http(), visit.field("code"));
        visit.goTo("/");
    }

    private void signOut(WebRequest visit) {
        gate.signOut(visit.http());
        visit.goTo("/");
    }

    private static void send(WebRequest visit, String type, String text) {
        visit.http().contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
    }

    private static String resource(String path) {
        return new String(BundledFiles.read("org/tilejudge/" + path), UTF_8);
    }
}
