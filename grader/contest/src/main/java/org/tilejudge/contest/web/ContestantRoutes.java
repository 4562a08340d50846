package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Refusal;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.service.SubmissionService;
import org.tilejudge.message.InputException;

/** Reading a problem, submitting to it, and seeing what came of that. */
record ContestantRoutes(ContestContext venue) {
    private static final String PASTED = "Main.java";

    List<Route> routes() {
        return List.of(
                Route.get("/problems/{problem}", Route.Access.SIGNED_IN, this::problem),
                Route.post("/problems/{problem}", Route.Access.SIGNED_IN, this::submit),
                Route.get("/submissions/{number}", Route.Access.SIGNED_IN, this::submission));
    }

    private void problem(WebRequest visit) {
        visit.page("problem", Map.of("challenge", challenge(visit)));
    }

    private void submit(WebRequest visit) throws IOException {
        ContestProblem challenge = challenge(visit);
        String pasted = visit.field("source");
        try {
            StoredSubmission receipt = new SubmissionService(venue)
                    .take(
                            visit.entrant(),
                            challenge.label(),
                            parcel(visit, pasted),
                            visit.field("class"),
                            visit.field("key"));
            visit.goTo("/submissions/" + receipt.number());
        } catch (Refusal | InputException e) {
            // The form comes back as it was filled in, so that no pasted work is lost.
            Refusal refusal = e instanceof Refusal same
                    ? same
                    : new Refusal(Refusal.Kind.BAD_INPUT, String.valueOf(e.getMessage()));
            visit.status(refusal);
            visit.page(
                    "problem",
                    Map.of(
                            "challenge",
                            challenge,
                            "refusal",
                            refusal,
                            "source",
                            pasted,
                            "entry",
                            visit.field("class")));
        }
    }

    private void submission(WebRequest visit) {
        ContestContext.Dossier dossier = venue.dossier(visit.entrant(), visit.number());
        visit.page(
                "submission",
                Map.of(
                        "dossier",
                        dossier,
                        "sources",
                        visit.isRefresh()
                                ? Map.of()
                                : venue.ledger().submission(dossier.receipt()).sources()));
    }

    private ContestProblem challenge(WebRequest visit) {
        return venue.challenge(visit.entrant(), visit.http().pathParam("problem"));
    }

    private static ReceivedFile parcel(WebRequest visit, String pasted) throws IOException {
        Optional<ReceivedFile> file = visit.file("file");
        if (file.isPresent() == !pasted.isBlank()) {
            throw new InputException("either paste your code or choose a file");
        }
        return file.orElseGet(() -> new ReceivedFile(PASTED, UTF_8.encode(pasted), UTF_8));
    }
}
