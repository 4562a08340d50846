package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.service.SubmissionService;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/** The routes for reading a problem, submitting to it, and viewing a submission. */
record ContestantRoutes(ContestContext context) {
    private static final String PASTED = "Main.java";

    List<Route> routes() {
        return List.of(
                Route.get("/problems/{problem}", Route.Access.SIGNED_IN, this::showProblem),
                Route.post("/problems/{problem}", Route.Access.SIGNED_IN, this::submit),
                Route.get("/submissions/{number}", Route.Access.SIGNED_IN, this::showSubmission));
    }

    private void showProblem(WebRequest request) {
        request.page("problem", Map.of("problem", requestedProblem(request)));
    }

    private void submit(WebRequest request) throws IOException {
        ContestProblem problem = requestedProblem(request);
        String pasted = request.field("source");
        try {
            StoredSubmission submission = new SubmissionService(context)
                    .take(
                            request.entrant(),
                            problem.label(),
                            upload(request, pasted),
                            request.field("class"),
                            request.field("key"));
            request.goTo("/submissions/" + submission.number());
        } catch (Refusal | InputException e) {
            // The form comes back as it was filled in, so that no pasted work is lost.
            Refusal refusal =
                    e instanceof Refusal same ? same : new Refusal(Refusal.Kind.BAD_INPUT, Message.reasonOf(e));
            request.status(refusal);
            request.page(
                    "problem",
                    Map.of("problem", problem, "refusal", refusal, "source", pasted, "entry", request.field("class")));
        }
    }

    private void showSubmission(WebRequest request) {
        ContestContext.SubmissionDetails details = context.details(request.entrant(), request.number());
        request.page(
                "submission",
                Map.of(
                        "details",
                        details,
                        "sources",
                        request.isRefresh()
                                ? Map.of()
                                : context.submissions()
                                        .submission(details.submission())
                                        .sources()));
    }

    private ContestProblem requestedProblem(WebRequest request) {
        return context.problem(request.entrant(), request.http().pathParam("problem"));
    }

    private static ReceivedFile upload(WebRequest request, String pasted) throws IOException {
        Optional<ReceivedFile> file = request.file("file");
        if (file.isPresent() == !pasted.isBlank()) {
            throw new InputException(Message.of("contest.upload.paste-or-file"));
        }
        return file.orElseGet(() -> new ReceivedFile(PASTED, UTF_8.encode(pasted), UTF_8));
    }
}
