package org.tilejudge.contest.web;

import io.javalin.http.Header;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilejudge.support.Digests;
import org.tilejudge.support.LruMap;

/**
 * Carries a form out once. If the same one comes again from the same page, as by a double click, it is only sent on.
 */
final class RepeatedForms {

    /** The field that names one showing of a page. */
    static final String FIELD = "once";

    private static final int MOST_REMEMBERED = 10_000;

    /** Where each form led. */
    private final Map<String, String> targets = new LruMap<>(MOST_REMEMBERED);

    /** Returns an action that answers a repeat as the first was answered, if that was by a redirect. */
    Route.Action once(Route.Action action) {
        return request -> {
            if (request.field(FIELD).isEmpty()) {
                action.answer(request);
            } else {
                answer(request, digest(request), action);
            }
        };
    }

    private synchronized void answer(WebRequest request, String form, Route.Action action) throws IOException {
        String target = targets.get(form);
        if (target != null) {
            request.goTo(target);
            return;
        }
        action.answer(request);
        Optional.ofNullable(request.http().res().getHeader(Header.LOCATION)).ifPresent(led -> targets.put(form, led));
    }

    private static String digest(WebRequest request) throws IOException {
        List<Object> parts = new ArrayList<>(List.of(
                request.entrant().number(),
                request.http().path(),
                new TreeMap<>(request.http().formParamMap())));
        for (UploadedFile file : request.http().uploadedFiles()) {
            try (InputStream content = file.content()) {
                parts.add(Digests.of(content.readAllBytes()));
            }
        }
        return Digests.ofLines(parts.toArray());
    }
}
