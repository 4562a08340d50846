package org.tilejudge.contest.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.util.List;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.service.SubmissionService;
import org.tilejudge.contest.view.ApiJson;
import org.tilejudge.contest.view.ClicsJson;

/** The JSON API, as docs/contest-api.md describes it. */
record ApiRoutes(ContestContext venue) {
    List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/contest",
                        Route.Access.SIGNED_IN,
                        visit -> visit.json(visit.entrant(), (reader, json) -> ApiJson.contest(venue, reader, json))),
                Route.get("/api/scoreboard", Route.Access.AUDIENCE, this::scoreboard),
                Route.get("/api/submissions", Route.Access.SIGNED_IN, this::history),
                Route.post("/api/submissions", Route.Access.SIGNED_IN, this::submit),
                Route.get(
                        "/api/submissions/{number}",
                        Route.Access.SIGNED_IN,
                        visit -> visit.json(venue.dossier(visit.entrant(), visit.number()), ApiJson::dossier)));
    }

    private void scoreboard(WebRequest visit) {
        visit.json(
                new ClicsJson(venue.contest().ranking(), venue.schedule(), venue.now(), venue.publicBoard()),
                ClicsJson::write);
    }

    private void history(WebRequest visit) {
        visit.json(
                venue.ledger().of(visit.entrant()), (own, json) -> json.objects("submissions", own, ApiJson::receipt));
    }

    private void submit(WebRequest visit) {
        ReceivedFile parcel = new ReceivedFile(
                visit.query("file"),
                ByteBuffer.wrap(visit.http().bodyAsBytes()),
                WebRequest.encoding(visit.query("encoding")));
        String key = requireNonNullElse(visit.http().header("Idempotency-Key"), "");
        StoredSubmission receipt = new SubmissionService(venue)
                .take(visit.entrant(), visit.query("problem"), parcel, visit.query("class"), key);
        visit.http().status(HttpStatus.CREATED).header(Header.LOCATION, "/api/submissions/" + receipt.number());
        visit.json(receipt, ApiJson::receipt);
    }
}
