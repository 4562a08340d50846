package org.tilejudge.contest.web;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.contest.service.ContestContext;

/** An HTTP method and path, who may use them, and the handler. */
record Route(HandlerType method, String path, Access access, Action action) {
    enum Access {
        ANYONE,
        /** Anyone, unless the contest file keeps the board for those who have signed in. */
        AUDIENCE,
        SIGNED_IN,
        ORGANISER
    }

    interface Action {
        void answer(WebRequest request) throws IOException;
    }

    static Route get(String path, Access access, Action action) {
        return new Route(HandlerType.GET, path, access, action);
    }

    static Route post(String path, Access access, Action action) {
        return new Route(HandlerType.POST, path, access, action);
    }

    static List<Route> all(ContestContext context, AccessControl accessControl) {
        return Stream.of(
                        new SignInRoutes(accessControl).routes(),
                        new ContestantRoutes(context).routes(),
                        new BoardRoutes(context).routes(),
                        new OrganiserRoutes(context).routes(),
                        new PeopleRoutes(context).routes(),
                        new ApiRoutes(context).routes())
                .flatMap(List::stream)
                .toList();
    }
}
