package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.ReceivedFile;
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.contest.store.EntrantStore;
import org.tilejudge.course.Person;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.view.Csv;
import org.tilejudge.web.ServerAddress;

/** The routes for the roster, codes and disqualification. */
final class PeopleRoutes {

    private static final String HOME = "/organiser/people";
    private static final String CODES = "/organiser/codes/";
    private static final Pattern THIS_MACHINE =
            Pattern.compile("(?i)https?://(localhost|127\\.[\\d.]+|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?");

    private final ContestContext context;
    private final ServerAddress address;
    private final RosterService roster;
    private final SlipBatches slips;

    private enum Action {
        NEW_CODE,
        REVOKE,
        DISQUALIFY,
        REINSTATE,
        RENAME
    }

    PeopleRoutes(ContestContext context, ServerAddress address) {
        this.context = context;
        this.address = address;
        this.roster = new RosterService(context);
        this.slips = new SlipBatches(context);
    }

    List<Route> routes(RepeatedForms forms) {
        return List.of(
                Route.get(HOME, Route.Access.ORGANISER, this::list),
                Route.post(HOME, Route.Access.ORGANISER, forms.once(this::enrol)),
                Route.post(HOME + "/{number}", Route.Access.ORGANISER, forms.once(this::change)),
                Route.get(CODES + "{batch}", Route.Access.ORGANISER, this::showCodes));
    }

    private void list(WebRequest request) {
        request.page(
                "people",
                Map.of("people", request.isRefresh() ? List.of() : roster.contestants(), "batches", slips.all()));
    }

    private void enrol(WebRequest request) throws IOException {
        RosterService.Issue issue =
                request.field("renew").isEmpty() ? RosterService.Issue.NEWCOMERS : RosterService.Issue.EVERYBODY;
        Optional<ReceivedFile> sheet = request.file("roster");
        if (sheet.isPresent()) {
            sendCodes(request, roster.enrol(roster.read(sheet.get()), issue));
            return;
        }
        if (request.field("id").isBlank()) {
            throw new InputException(Message.of("contest.roster.missing"));
        }
        Person person = Person.of(request.field("id"), request.field("name"));
        // The page has a button for renaming, so Add never means that.
        if (request.isFromAPage()) {
            roster.checkNotAnothers(person);
        }
        sendCodes(request, roster.enrol(List.of(person), issue));
    }

    private void change(WebRequest request) {
        EntrantStore entrants = context.entrants();
        Entrant entrant = entrants.numbered(request.number())
                .filter(found -> found.role() == Entrant.Role.CONTESTANT)
                .orElseThrow(NotFoundResponse::new);
        Action action = request.choice("action", Action.values());
        if (action == Action.DISQUALIFY || action == Action.REINSTATE) {
            context.schedule().requireNotFinal();
        }
        switch (action) {
            case REVOKE -> entrants.revoke(entrant);
            case DISQUALIFY -> entrants.disqualify(entrant);
            case REINSTATE -> entrants.reinstate(entrant);
            case RENAME -> roster.rename(entrant, request.field("name"));
            case NEW_CODE -> {
                sendCodes(request, new RosterService.Enrolled(List.of(entrants.issue(entrant)), List.of()));
                return;
            }
        }
        request.goTo(HOME + "#p" + entrant.number());
    }

    private void sendCodes(WebRequest request, RosterService.Enrolled enrolled) {
        if (requireNonNullElse(request.http().header(Header.ACCEPT), "").contains("text/html")) {
            request.goTo(CODES + slips.add(enrolled).id());
        } else {
            sendSheet(request, enrolled.codes());
        }
    }

    private void showCodes(WebRequest request) throws IOException {
        SlipBatches.Batch batch = slips.find(request.http().pathParam("batch"));
        List<SignInCode> codes = request.isRefresh() ? List.of() : slips.working(batch);
        if (request.http().queryParam("sheet") != null) {
            sendSheet(request, codes);
        } else {
            request.page("codes", Map.of("batch", batch, "codes", codes, "address", addressForSlips(request)));
        }
    }

    /** The organiser's own address for the server is the best guess, unless it works only on this machine. */
    private String addressForSlips(WebRequest request) throws IOException {
        if (!request.query("address").isBlank()) {
            return request.query("address").strip();
        }
        String own = "http://" + request.http().header(Header.HOST);
        if (address.proxy() == null && !THIS_MACHINE.matcher(own).matches()) {
            return own;
        }
        return address.urlsForOthers(request.http().req().getLocalPort()).stream()
                .map(URI::toString)
                .collect(joining(" "));
    }

    private static void sendSheet(WebRequest request, List<SignInCode> codes) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("id", "name", "code")));
        codes.forEach(
                issued -> rows.add(List.of(issued.holder().id(), issued.holder().name(), issued.code())));
        request.download("codes.csv", "text/csv; charset=utf-8")
                .result(Csv.forExcel(rows).getBytes(UTF_8));
    }
}
