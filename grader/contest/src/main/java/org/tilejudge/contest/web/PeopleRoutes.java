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
import org.tilejudge.support.Texts;
import org.tilejudge.view.Csv;

/** The roster, codes and disqualification. */
record PeopleRoutes(ContestContext venue) {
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
                        visit -> visit.page("people", Map.of("people", new OrganiserService(venue).contestants()))),
                Route.post(HOME, Route.Access.ORGANISER, this::enrol),
                Route.post(HOME + "/{number}", Route.Access.ORGANISER, this::change));
    }

    private void enrol(WebRequest visit) throws IOException {
        OrganiserService office = new OrganiserService(venue);
        OrganiserService.Issue issue =
                visit.field("renew").isEmpty() ? OrganiserService.Issue.NEWCOMERS : OrganiserService.Issue.EVERYBODY;
        Optional<ReceivedFile> roster = visit.file("roster");
        if (roster.isEmpty() && visit.field("id").isBlank()) {
            throw new InputException("choose a roster, or give one contestant's id");
        }
        hand(
                visit,
                roster.isPresent()
                        ? office.enrol(roster.get(), issue)
                        : office.enrol(List.of(Person.of(visit.field("id"), visit.field("name"))), issue));
    }

    private void change(WebRequest visit) {
        EntrantStore entrants = venue.entrants();
        Entrant entrant = entrants.numbered(visit.number())
                .filter(found -> found.role() == Entrant.Role.CONTESTANT)
                .orElseThrow(NotFoundResponse::new);
        switch (Texts.constant("action", visit.field("action"), Action.values())) {
            case REVOKE -> entrants.revoke(entrant);
            case DISQUALIFY -> entrants.disqualify(entrant);
            case REINSTATE -> entrants.reinstate(entrant);
            case NEW_CODE -> {
                hand(visit, List.of(entrants.issue(entrant)));
                return;
            }
        }
        visit.goTo(HOME + "#p" + entrant.number());
    }

    /** A browser gets slips to print, with the sheet inside the page, since it can't be asked for again. */
    private static void hand(WebRequest visit, List<SignInCode> passes) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("id", "name", "code")));
        passes.forEach(
                pass -> rows.add(List.of(pass.holder().id(), pass.holder().name(), pass.code())));
        byte[] sheet = Csv.forExcel(rows).getBytes(UTF_8);
        if (requireNonNullElse(visit.http().header(Header.ACCEPT), "").contains("text/html")) {
            visit.page(
                    "slips",
                    Map.of(
                            "passes", passes,
                            "address", requireNonNullElse(visit.http().header(Header.ORIGIN), ""),
                            "sheet", Base64.getEncoder().encodeToString(sheet)));
        } else {
            visit.download("codes.csv", "text/csv; charset=utf-8").result(sheet);
        }
    }
}
