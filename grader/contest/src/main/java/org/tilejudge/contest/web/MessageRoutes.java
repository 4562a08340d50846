package org.tilejudge.contest.web;

import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Map;
import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.MessageService;

/** The routes for announcements, questions and answers. */
record MessageRoutes(ContestContext context) {

    private static final String LIST = "/clarifications";
    private static final String ANSWER = "/organiser/clarifications/{number}";

    private enum Action {
        CORRECT,
        WITHDRAW
    }

    List<Route> routes(RepeatedForms forms) {
        return List.of(
                Route.get(LIST, Route.Access.SIGNED_IN, request -> request.page("clarifications", Map.of())),
                Route.post(LIST, Route.Access.SIGNED_IN, forms.once(this::ask)),
                Route.get(
                        ANSWER,
                        Route.Access.ORGANISER,
                        request -> request.page("answer", Map.of("asked", question(request)))),
                Route.post(ANSWER, Route.Access.ORGANISER, forms.once(this::answer)),
                Route.post("/organiser/announce", Route.Access.ORGANISER, forms.once(this::announce)),
                Route.post("/organiser/announce/{number}", Route.Access.ORGANISER, forms.once(this::amend)));
    }

    private void ask(WebRequest request) {
        new MessageService(context).ask(request.entrant(), request.field("problem"), request.field("text"));
        request.goTo(LIST);
    }

    private void answer(WebRequest request) {
        new MessageService(context)
                .answer(
                        question(request),
                        request.field("text"),
                        request.choice("to", Clarification.Recipients.values()));
        request.goTo(LIST);
    }

    private void announce(WebRequest request) {
        new MessageService(context).announce(request.field("text"));
        request.goTo("/organiser");
    }

    private void amend(WebRequest request) {
        Announcement announcement = context.announcements().all().stream()
                .filter(each -> each.number() == request.number())
                .findFirst()
                .orElseThrow(NotFoundResponse::new);
        switch (request.choice("action", Action.values())) {
            case CORRECT -> new MessageService(context).correct(announcement, request.field("text"));
            case WITHDRAW -> context.announcements().withdraw(announcement);
        }
        request.goTo("/organiser");
    }

    private Clarification question(WebRequest request) {
        return context.clarifications().all().stream()
                .filter(each -> each.number() == request.number())
                .findFirst()
                .orElseThrow(NotFoundResponse::new);
    }
}
