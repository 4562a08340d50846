package org.tilejudge.contest.web;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.contest.service.ContestContext;

/** One thing that can be asked of the server, and by whom. */
record Route(HandlerType method, String path, Access access, Action action) {
    enum Access {
        ANYONE,
        /** Anyone, unless the contest file keeps the board for those who have signed in. */
        AUDIENCE,
        SIGNED_IN,
        ORGANISER
    }

    interface Action {
        void answer(WebRequest visit) throws IOException;
    }

    static Route get(String path, Access access, Action action) {
        return new Route(HandlerType.GET, path, access, action);
    }

    static Route post(String path, Access access, Action action) {
        return new Route(HandlerType.POST, path, access, action);
    }

    static List<Route> all(ContestContext venue, AccessControl gate) {
        return Stream.of(
                        new SignInRoutes(gate).routes(),
                        new ContestantRoutes(venue).routes(),
                        new BoardRoutes(venue).routes(),
                        new OrganiserRoutes(venue).routes(),
                        new PeopleRoutes(venue).routes(),
                        new ApiRoutes(venue).routes())
                .flatMap(List::stream)
                .toList();
    }
}
