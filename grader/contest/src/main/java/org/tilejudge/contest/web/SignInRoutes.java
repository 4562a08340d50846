package org.tilejudge.contest.web;

import java.util.List;
import java.util.Map;
import org.tilejudge.contest.model.Entrant;

/** The routes for signing in and out, and the home page. */
record SignInRoutes(AccessControl accessControl) {

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/",
                        Route.Access.ANYONE,
                        request -> request.page(request.isSignedIn() ? "home" : "signIn", Map.of())),
                Route.post("/sign-in", Route.Access.ANYONE, this::signIn),
                Route.post("/sign-out", Route.Access.ANYONE, this::signOut));
    }

    private void signIn(WebRequest request) {
        Entrant entrant = accessControl.signIn(request, request.field("code"));
        String next = request.wayBack();
        boolean mayGoThere = !next.isEmpty() && (entrant.organises() || !next.startsWith("/organiser"));
        request.goTo(mayGoThere ? next : "/");
    }

    private void signOut(WebRequest request) {
        accessControl.signOut(request);
        request.goTo("/");
    }
}
