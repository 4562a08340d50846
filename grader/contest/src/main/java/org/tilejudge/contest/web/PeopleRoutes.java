package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.OrganiserService;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.store.EntrantStore;
import org.tilejudge.course.Person;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.view.Csv;

/** The routes for the roster, codes and disqualification. */
record PeopleRoutes(ContestContext context) {
    private static final String HOME = "/organiser/people";

    private enum Action {
        NEW_CODE,
        REVOKE,
        DISQUALIFY,
        REINSTATE
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        HOME,
                        Route.Access.ORGANISER,
                        request ->
                                request.page("people", Map.of("people", new OrganiserService(context).contestants()))),
                Route.post(HOME, Route.Access.ORGANISER, this::enrol),
                Route.post(HOME + "/{number}", Route.Access.ORGANISER, this::change));
    }

    private void enrol(WebRequest request) throws IOException {
        OrganiserService organiserService = new OrganiserService(context);
        OrganiserService.Issue issue =
                request.field("renew").isEmpty() ? OrganiserService.Issue.NEWCOMERS : OrganiserService.Issue.EVERYBODY;
        Optional<ReceivedFile> roster = request.file("roster");
        if (roster.isEmpty() && request.field("id").isBlank()) {
            throw new InputException(Message.of("contest.roster.missing"));
        }
        sendCodes(
                request,
                roster.isPresent()
                        ? organiserService.enrol(roster.get(), issue)
                        : organiserService.enrol(
                                List.of(Person.of(request.field("id"), request.field("name"))), issue));
    }

    private void change(WebRequest request) {
        EntrantStore entrants = context.entrants();
        Entrant entrant = entrants.numbered(request.number())
                .filter(found -> found.role() == Entrant.Role.CONTESTANT)
                .orElseThrow(NotFoundResponse::new);
        switch (Texts.constant(Message.of("contest.kind.action"), request.field("action"), Action.values())) {
            case REVOKE -> entrants.revoke(entrant);
            case DISQUALIFY -> entrants.disqualify(entrant);
            case REINSTATE -> entrants.reinstate(entrant);
            case NEW_CODE -> {
                sendCodes(request, List.of(entrants.issue(entrant)));
                return;
            }
        }
        request.goTo(HOME + "#p" + entrant.number());
    }

    /** A browser gets slips to print, with the sheet inside the page, since it can't be asked for again. */
    private static void sendCodes(WebRequest request, List<SignInCode> newCodes) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("id", "name", "code")));
        newCodes.forEach(
                issued -> rows.add(List.of(issued.holder().id(), issued.holder().name(), issued.code())));
        byte[] sheet = Csv.forExcel(rows).getBytes(UTF_8);
        if (requireNonNullElse(request.http().header(Header.ACCEPT), "").contains("text/html")) {
            request.page(
                    "codes",
                    Map.of(
                            "codes", newCodes,
                            "address", requireNonNullElse(request.http().header(Header.ORIGIN), ""),
                            "sheet", Base64.getEncoder().encodeToString(sheet)));
        } else {
            request.download("codes.csv", "text/csv; charset=utf-8").result(sheet);
        }
    }
}
