package org.tilejudge.contest.web;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tilejudge.contest.file.ContestFile;
import org.tilejudge.contest.model.ContestProblem;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.contest.model.Schedule;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.OrganiserService;
import org.tilejudge.contest.view.ClassExport;
import org.tilejudge.contest.view.ContestExport;
import org.tilejudge.message.InputException;
import org.tilejudge.support.Texts;
import org.tilejudge.support.ZipWriter;

/** The clock, announcements, rejudging and the export. */
record OrganiserRoutes(ContestContext venue) {
    private static final String HOME = "/organiser";
    private static final int MOST_LISTED = 200;

    private enum ClockAction {
        START,
        EXTEND,
        FREEZE,
        THAW
    }

    private enum Scope {
        ALL,
        PROBLEM,
        SUBMISSION,
        FAULTS,
        OUTDATED
    }

    private interface Export {
        void write(ZipWriter zip) throws IOException;
    }

    List<Route> routes() {
        return List.of(
                Route.get(HOME, Route.Access.ORGANISER, this::home),
                Route.get(HOME + "/submissions", Route.Access.ORGANISER, this::submissions),
                Route.post(HOME + "/clock", Route.Access.ORGANISER, this::clock),
                Route.post(HOME + "/announce", Route.Access.ORGANISER, this::announce),
                Route.post(HOME + "/rejudge", Route.Access.ORGANISER, this::rejudge),
                Route.get(
                        HOME + "/export",
                        Route.Access.ORGANISER,
                        visit -> export(visit, "contest", new ContestExport(venue)::write)),
                Route.get(HOME + "/export/{problem}", Route.Access.ORGANISER, this::exportClass));
    }

    private void home(WebRequest visit) {
        List<StoredSubmission> all = venue.ledger().all();
        visit.page(
                "organiser",
                Map.of(
                        "waiting",
                                all.stream().filter(StoredSubmission::waiting).count(),
                        "faults", all.stream().filter(OrganiserService::isFault).count(),
                        "outdated",
                                all.stream()
                                        .filter(new OrganiserService(venue).outdated())
                                        .count()));
    }

    private void submissions(WebRequest visit) {
        long owner = visit.query("of").isEmpty() ? 0 : Texts.large(visit.query("of"));
        long before = visit.query("before").isEmpty() ? Long.MAX_VALUE : Texts.large(visit.query("before"));
        List<StoredSubmission> found = venue.ledger().all().stream()
                .filter(receipt -> (owner == 0 || receipt.owner() == owner) && receipt.number() < before)
                .toList();
        List<StoredSubmission> listed = found.subList(Math.max(0, found.size() - MOST_LISTED), found.size());
        visit.page(
                "submissions",
                Map.of(
                        "receipts",
                        listed,
                        "names",
                        venue.entrants().all().stream().collect(Collectors.toMap(Entrant::number, Entrant::name)),
                        "older",
                        listed.size() < found.size()
                                ? "?of=" + owner + "&before=" + listed.get(0).number()
                                : ""));
    }

    private void clock(WebRequest visit) {
        BiFunction<Schedule, Instant, Schedule> change =
                switch (Texts.constant("action", visit.field("action"), ClockAction.values())) {
                    case START -> Schedule::started;
                    case FREEZE -> Schedule::freeze;
                    case THAW -> Schedule::thaw;
                    case EXTEND -> extension(Texts.integer(visit.field("minutes")));
                };
        new OrganiserService(venue).reschedule(change);
        visit.goTo(HOME);
    }

    private static BiFunction<Schedule, Instant, Schedule> extension(int minutes) {
        if (minutes > ContestFile.MOST_MINUTES) {
            throw new InputException("that is more than a year");
        }
        return (schedule, now) -> schedule.extended(Duration.ofMinutes(minutes), now);
    }

    private void announce(WebRequest visit) {
        new OrganiserService(venue).announce(visit.field("text"));
        visit.goTo(HOME);
    }

    private void rejudge(WebRequest visit) {
        OrganiserService office = new OrganiserService(venue);
        Scope scope = Texts.constant("scope", visit.field("scope"), Scope.values());
        String which = visit.field("which");
        office.rejudge(
                switch (scope) {
                    case ALL -> receipt -> true;
                    case FAULTS -> OrganiserService::isFault;
                    case OUTDATED -> office.outdated();
                    case PROBLEM ->
                        having(
                                StoredSubmission::problem,
                                venue.contest().challenge(which).label());
                    case SUBMISSION ->
                        having(
                                StoredSubmission::number,
                                venue.dossier(visit.entrant(), Texts.large(which))
                                        .receipt()
                                        .number());
                });
        visit.goTo(scope == Scope.SUBMISSION ? "/submissions/" + Texts.large(which) : HOME);
    }

    private static <T> Predicate<StoredSubmission> having(Function<StoredSubmission, T> part, T value) {
        return receipt -> part.apply(receipt).equals(value);
    }

    private void exportClass(WebRequest visit) throws IOException {
        ContestProblem challenge = venue.contest().challenge(visit.http().pathParam("problem"));
        export(visit, "class-" + challenge.label(), zip -> new ClassExport(venue, challenge).write("", zip));
    }

    private static void export(WebRequest visit, String name, Export export) throws IOException {
        ZipWriter zip = new ZipWriter(
                visit.download(name + ".zip", "application/zip").res().getOutputStream());
        export.write(zip);
        zip.finish();
    }
}
