package org.tilejudge.contest.web;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tilejudge.contest.clics.ContestPackage;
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
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.ZipWriter;
import org.tilejudge.web.Refusal;

/** The routes for the clock, rejudging and the exports. */
record OrganiserRoutes(ContestContext context) {
    private static final String HOME = "/organiser";
    private static final int MOST_LISTED = 200;

    private enum ClockAction {
        START,
        CANCEL_START,
        RESUME,
        EXTEND,
        END,
        REOPEN,
        FREEZE,
        THAW,
        FINALISE,
        UNFINALISE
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

    List<Route> routes(RepeatedForms forms) {
        return List.of(
                Route.get(HOME, Route.Access.ORGANISER, this::home),
                Route.get(HOME + "/submissions", Route.Access.ORGANISER, this::submissions),
                Route.post(HOME + "/clock", Route.Access.ORGANISER, forms.once(this::clock)),
                Route.get(
                        HOME + "/package",
                        Route.Access.ORGANISER,
                        request -> export(request, context.id(), new ContestPackage(context)::write)),
                Route.post(HOME + "/rejudge", Route.Access.ORGANISER, forms.once(this::rejudge)),
                Route.get(
                        HOME + "/export",
                        Route.Access.ORGANISER,
                        request -> export(request, "contest", new ContestExport(context)::write)),
                Route.get(HOME + "/export/{problem}", Route.Access.ORGANISER, this::exportClass));
    }

    private void home(WebRequest request) {
        List<StoredSubmission> all = context.submissions().all();
        request.page(
                "organiser",
                Map.of(
                        "waiting",
                                all.stream().filter(StoredSubmission::waiting).count(),
                        "faults", all.stream().filter(OrganiserService::isFault).count(),
                        "outdated",
                                all.stream()
                                        .filter(new OrganiserService(context).outdated())
                                        .count()));
    }

    private void submissions(WebRequest request) {
        long owner = request.query("of").isEmpty() ? 0 : Texts.large(request.query("of"));
        long before = request.query("before").isEmpty() ? Long.MAX_VALUE : Texts.large(request.query("before"));
        List<StoredSubmission> found = context.submissions().all().stream()
                .filter(submission -> (owner == 0 || submission.owner() == owner) && submission.number() < before)
                .toList();
        List<StoredSubmission> listed = found.subList(Math.max(0, found.size() - MOST_LISTED), found.size());
        request.page(
                "submissions",
                Map.of(
                        "submissions",
                        listed,
                        "names",
                        context.entrants().all().stream().collect(Collectors.toMap(Entrant::number, Entrant::name)),
                        "older",
                        listed.size() < found.size()
                                ? "?of=" + owner + "&before=" + listed.get(0).number()
                                : ""));
    }

    private void clock(WebRequest request) {
        OrganiserService organiser = new OrganiserService(context);
        switch (request.choice("action", ClockAction.values())) {
            case START -> organiser.reschedule(Schedule::started);
            case CANCEL_START ->
                organiser.reschedule((times, now) ->
                        times.cancelled(context.contest().planned().start(), now));
            case RESUME -> organiser.reschedule(Schedule::resumed);
            case EXTEND -> organiser.reschedule((times, now) -> extended(times, request, now));
            case END -> organiser.reschedule(Schedule::ended);
            case REOPEN -> organiser.reschedule((times, now) -> times.reopened(minutes(request), now));
            case FREEZE -> organiser.reschedule(Schedule::freeze);
            case THAW -> organiser.reschedule(Schedule::thaw);
            case FINALISE -> organiser.finalise();
            case UNFINALISE -> organiser.reschedule((times, now) -> times.unfinalise());
        }
        request.goTo(HOME);
    }

    /** The page may be from before the end, and its reader hasn't been asked whether to reopen the contest. */
    private static Schedule extended(Schedule times, WebRequest request, Instant now) {
        if (request.isFromAPage() && times.phase(now) == Schedule.Phase.ENDED) {
            throw new Refusal(Refusal.Kind.NOT_NOW, Message.of("contest.schedule.ended-meanwhile"));
        }
        return times.extended(minutes(request), now);
    }

    private static Duration minutes(WebRequest request) {
        int minutes = Texts.integer(request.field("minutes"));
        if (minutes > ContestFile.MOST_MINUTES) {
            throw new InputException(Message.of("contest.schedule.over-a-year"));
        }
        return Duration.ofMinutes(minutes);
    }

    private void rejudge(WebRequest request) {
        OrganiserService organiserService = new OrganiserService(context);
        Scope scope = request.choice("scope", Scope.values());
        String which = request.field("which");
        organiserService.rejudge(
                switch (scope) {
                    case ALL -> submission -> true;
                    case FAULTS -> OrganiserService::isFault;
                    case OUTDATED -> organiserService.outdated();
                    case PROBLEM ->
                        having(
                                StoredSubmission::problem,
                                context.contest().problem(which).label());
                    case SUBMISSION ->
                        having(
                                StoredSubmission::number,
                                context.details(request.entrant(), Texts.large(which))
                                        .submission()
                                        .number());
                });
        request.goTo(scope == Scope.SUBMISSION ? "/submissions/" + Texts.large(which) : HOME);
    }

    private static <T> Predicate<StoredSubmission> having(Function<StoredSubmission, T> part, T value) {
        return submission -> part.apply(submission).equals(value);
    }

    private void exportClass(WebRequest request) throws IOException {
        ContestProblem problem = context.contest().problem(request.http().pathParam("problem"));
        export(request, "class-" + problem.label(), zip -> new ClassExport(context, problem).write("", zip));
    }

    private static void export(WebRequest request, String name, Export export) throws IOException {
        ZipWriter zip = new ZipWriter(
                request.download(name + ".zip", "application/zip").res().getOutputStream());
        export.write(zip);
        zip.finish();
    }
}
