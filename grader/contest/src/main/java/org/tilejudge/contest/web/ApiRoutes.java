package org.tilejudge.contest.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.util.List;
import org.tilejudge.contest.clics.ClicsScoreboard;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.service.SubmissionService;
import org.tilejudge.contest.view.ApiJson;

/** The JSON API, as docs/contest-api.md describes it. */
record ApiRoutes(ContestContext context) {
    List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/contest",
                        Route.Access.SIGNED_IN,
                        request -> request.json(
                                request.entrant(), (reader, json) -> ApiJson.contest(context, reader, json))),
                Route.get("/api/scoreboard", Route.Access.AUDIENCE, this::scoreboard),
                Route.get("/api/submissions", Route.Access.SIGNED_IN, this::history),
                Route.post("/api/submissions", Route.Access.SIGNED_IN, this::submit),
                Route.get("/api/submissions/{number}", Route.Access.SIGNED_IN, this::details));
    }

    private void details(WebRequest request) {
        request.json(
                context.details(request.entrant(), request.number()),
                (details, json) -> ApiJson.details(details, request.requestedLanguage(), json));
    }

    private void scoreboard(WebRequest request) {
        request.json(
                new ClicsScoreboard(
                        context.contest().ranking(), context.schedule(), context.now(), context.publicBoard()),
                ClicsScoreboard::writeWithTeams);
    }

    private void history(WebRequest request) {
        request.json(
                context.submissions().of(request.entrant()),
                (own, json) -> json.objects("submissions", own, ApiJson::summary));
    }

    private void submit(WebRequest request) {
        ReceivedFile upload = new ReceivedFile(
                request.query("file"),
                ByteBuffer.wrap(request.http().bodyAsBytes()),
                WebRequest.encoding(request.query("encoding")));
        String key = requireNonNullElse(request.http().header("Idempotency-Key"), "");
        StoredSubmission submission = new SubmissionService(context)
                .take(
                        request.entrant(),
                        request.query("problem"),
                        upload,
                        request.query("class"),
                        key,
                        request.arrived());
        request.http().status(HttpStatus.CREATED).header(Header.LOCATION, "/api/submissions/" + submission.number());
        request.json(submission, ApiJson::summary);
    }
}
