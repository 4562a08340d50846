package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import org.tilejudge.support.BundledFiles;

/** The routes for signing in and out, the home page, the style sheet and the script. */
record SignInRoutes(AccessControl accessControl) {
    List<Route> routes() {
        String style = resource("view/page/page.css") + resource("contest/web/contest.css");
        String script = resource("contest/web/contest.js");
        return List.of(
                Route.get(
                        "/",
                        Route.Access.ANYONE,
                        request -> request.page(request.isSignedIn() ? "home" : "signIn", Map.of())),
                Route.post("/sign-in", Route.Access.ANYONE, this::signIn),
                Route.post("/sign-out", Route.Access.ANYONE, this::signOut),
                Route.get("/style.css", Route.Access.ANYONE, request -> request.text("text/css", style)),
                Route.get("/script.js", Route.Access.ANYONE, request -> request.text("text/javascript", script)));
    }

    private void signIn(WebRequest request) {
        accessControl.signIn(request, request.field("code"));
        request.goTo("/");
    }

    private void signOut(WebRequest request) {
        accessControl.signOut(request);
        request.goTo("/");
    }

    private static String resource(String path) {
        return new String(BundledFiles.read("org/tilejudge/" + path), UTF_8);
    }
}
