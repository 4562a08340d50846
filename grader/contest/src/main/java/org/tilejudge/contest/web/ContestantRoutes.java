package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Draft;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.EditorService;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.service.SubmissionService;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/** The routes for a problem's page with its editor, and for viewing a submission. */
final class ContestantRoutes {

    private static final String PROBLEM = "/problems/{problem}";
    private static final String SOURCE = "source";
    private static final String PASTED = "Main.java";

    private final ContestContext context;
    private final EditorService editor;

    /** What a problem's form asks for. */
    private interface FormAction {
        /** Returns the page to go on to. */
        String carryOut(WebRequest request, ContestProblem problem, ReceivedFile code);
    }

    ContestantRoutes(ContestContext context) {
        this.context = context;
        this.editor = new EditorService(context);
    }

    List<Route> routes() {
        return List.of(
                Route.get(PROBLEM, Route.Access.SIGNED_IN, this::showProblem),
                Route.post(PROBLEM, Route.Access.SIGNED_IN, request -> takeForm(request, this::submit)),
                Route.post(PROBLEM + "/run", Route.Access.SIGNED_IN, request -> takeForm(request, this::run)),
                Route.get(
                        PROBLEM + "/draft",
                        Route.Access.SIGNED_IN,
                        request -> sendDraft(request, editor.draft(request.entrant(), problem(request)))),
                Route.post(
                        PROBLEM + "/draft",
                        Route.Access.SIGNED_IN,
                        request -> sendDraft(
                                request, editor.save(request.entrant(), problem(request), request.field(SOURCE)))),
                Route.get("/submissions/{number}", Route.Access.SIGNED_IN, this::showSubmission));
    }

    private void showProblem(WebRequest request) {
        ContestProblem problem = problem(request);
        Draft draft = request.isRefresh() ? Draft.NONE : editor.draft(request.entrant(), problem);
        show(request, problem, new ProblemForm(draft, "", "", null));
    }

    private void takeForm(WebRequest request, FormAction action) throws IOException {
        ContestProblem problem = problem(request);
        Draft typed = new Draft(request.field(SOURCE), context.now());
        if (request.isFromAPage() && !typed.source().isBlank() && EditorService.fitsADraft(typed.source())) {
            editor.save(request.entrant(), problem, typed.source());
        }
        try {
            request.goTo(action.carryOut(request, problem, code(request)));
        } catch (Refusal | InputException e) {
            // The form comes back as it was filled in, so that no work is lost.
            Refusal refusal =
                    e instanceof Refusal same ? same : new Refusal(Refusal.Kind.BAD_INPUT, Message.reasonOf(e));
            request.status(refusal);
            show(request, problem, new ProblemForm(typed, request.field("class"), request.field("input"), refusal));
        }
    }

    private String submit(WebRequest request, ContestProblem problem, ReceivedFile code) {
        StoredSubmission submission = new SubmissionService(context)
                .take(
                        request.entrant(),
                        problem.label(),
                        code,
                        request.field("class"),
                        request.field("key"),
                        request.arrived());
        return "/submissions/" + submission.number();
    }

    private String run(WebRequest request, ContestProblem problem, ReceivedFile code) {
        if (request.field("on").equals("input")) {
            editor.runOn(request.field("input"), request.entrant(), problem, code, request.field("class"));
        } else {
            editor.runExamples(request.entrant(), problem, code, request.field("class"));
        }
        return "/problems/" + problem.label() + "#trial";
    }

    private void show(WebRequest request, ContestProblem problem, ProblemForm form) {
        request.pageAt(
                "/problems/" + problem.label(),
                "problem",
                Map.of("problem", problem, "form", form, "trial", editor.lastRun(request.entrant(), problem)));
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

    private ContestProblem problem(WebRequest request) {
        return context.problem(request.entrant(), request.http().pathParam("problem"));
    }

    private static void sendDraft(WebRequest request, Draft draft) {
        request.json(
                draft,
                (same, json) -> json.put(SOURCE, draft.source())
                        .put("saved", draft.saved().toEpochMilli())
                        .put("owner", request.entrant().number()));
    }

    /** The editor nearly always holds a draft, so a chosen file goes first. */
    private static ReceivedFile code(WebRequest request) throws IOException {
        Optional<ReceivedFile> file = request.file("file");
        if (file.isEmpty() && request.field(SOURCE).isBlank()) {
            throw new InputException(Message.of("contest.upload.paste-or-file"));
        }
        return file.orElseGet(() -> new ReceivedFile(PASTED, UTF_8.encode(request.field(SOURCE)), UTF_8));
    }
}
