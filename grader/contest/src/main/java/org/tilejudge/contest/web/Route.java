package org.tilejudge.contest.web;

import io.javalin.http.HandlerType;
import java.io.IOException;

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
}
