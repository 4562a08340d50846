package org.tilejudge.review.route;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.function.Function;

/** An HTTP method and path, and its handler. Only a marker gets that far. */
record DeskRoute(HandlerType method, String path, Handler handler) {
    interface Handler {
        void answer(DeskRequest request) throws IOException;
    }

    static DeskRoute get(String path, Handler handler) {
        return new DeskRoute(HandlerType.GET, path, handler);
    }

    /** Takes a form, and answers with what has been saved. */
    static DeskRoute post(String path, Function<DeskRequest, Saved> action) {
        return new DeskRoute(
                HandlerType.POST,
                path,
                request -> request.exchange()
                        .json(action.apply(request), (saved, json) -> saved.write(request.page(), json)));
    }
}
