package org.tilejudge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.tilejudge.contest.clics.ClicsCache;
import org.tilejudge.contest.clics.ClicsContest;
import org.tilejudge.contest.clics.ContestPackage;
import org.tilejudge.contest.clics.Endpoint;
import org.tilejudge.contest.model.StoredSubmission;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** The CLICS Contest API. An organiser's code shows all, and anybody else gets what the public board does. */
final class ClicsRoutes implements AutoCloseable {

    /** What the paths of all but the API's own description start with. */
    static final String CONTESTS = "/api/contests";

    private static final String CONTEST = CONTESTS + "/{contest}";

    private final ContestContext context;
    private final AccessControl accessControl;
    private final ClicsCache cache;
    private final EventFeeds feeds;

    ClicsRoutes(ContestContext context, AccessControl accessControl) {
        this.context = context;
        this.accessControl = accessControl;
        this.cache = new ClicsCache(context);
        this.feeds = new EventFeeds(cache);
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api", Route.Access.ANYONE, request -> send(request, ClicsContest.information())),
                json(CONTESTS, (contest, request) -> ClicsContest.array(List.of(contest.only(Endpoint.CONTEST)))),
                json(CONTEST, (contest, request) -> contest.only(Endpoint.CONTEST)),
                json(CONTEST + "/access", (contest, request) -> ClicsContest.access()),
                json(CONTEST + "/state", (contest, request) -> contest.only(Endpoint.STATE)),
                json(CONTEST + "/scoreboard", (contest, request) -> contest.scoreboard(context.now())),
                Route.get(CONTEST + "/event-feed", Route.Access.AUDIENCE, this::feed),
                Route.get(CONTEST + "/submissions/{number}/files", Route.Access.ORGANISER, this::files),
                json(CONTEST + "/{collection}", ClicsRoutes::filtered),
                json(CONTEST + "/{collection}/{id}", ClicsRoutes::one));
    }

    @Override
    public void close() {
        feeds.close();
    }

    private Route json(String path, BiFunction<ClicsContest, WebRequest, String> answer) {
        return Route.get(
                path,
                Route.Access.AUDIENCE,
                request -> send(request, answer.apply(cache.current(reader(request)), request)));
    }

    private void feed(WebRequest request) {
        ClicsContest.Reader reader = reader(request);
        if (!request.query("since_token").isEmpty()) {
            throw new InputException(Message.of("contest.refusal.since-token"));
        }
        request.http().contentType("application/x-ndjson");
        if (request.query("stream").equals("false")) {
            request.http().result(cache.current(reader).eventsSince(null).getBytes(UTF_8));
        } else {
            feeds.stream(request.http(), reader, accessControl.staysAdmitted(request));
        }
    }

    private void files(WebRequest request) throws IOException {
        checkContest(request);
        StoredSubmission submission =
                context.details(request.entrant(), request.number()).submission();
        request.download("files.zip", "application/zip").result(new ContestPackage(context).files(submission));
    }

    private ClicsContest.Reader reader(WebRequest request) {
        checkContest(request);
        return request.isSignedIn() && request.entrant().organises()
                ? ClicsContest.Reader.ORGANISER
                : ClicsContest.Reader.PUBLIC;
    }

    private void checkContest(WebRequest request) {
        if (!request.http().pathParamMap().getOrDefault("contest", context.id()).equals(context.id())) {
            throw new NotFoundResponse();
        }
    }

    /** A parameter such as {@code team_id=3} keeps the objects that have it, and an empty one those that have none. */
    private static String filtered(ClicsContest contest, WebRequest request) {
        Endpoint endpoint = collection(request);
        List<String> filters = endpoint.properties().stream()
                .filter(name -> name.endsWith("_id") && request.http().queryParam(name) != null)
                .toList();
        return ClicsContest.array(contest.objects(endpoint).values().stream()
                .filter(object ->
                        filters.stream().allMatch(name -> property(object, name).equals(request.query(name))))
                .toList());
    }

    private static String one(ClicsContest contest, WebRequest request) {
        return Optional.ofNullable(
                        contest.objects(collection(request)).get(request.http().pathParam("id")))
                .orElseThrow(NotFoundResponse::new);
    }

    private static Endpoint collection(WebRequest request) {
        return Endpoint.collection(request.http().pathParam("collection")).orElseThrow(NotFoundResponse::new);
    }

    private static String property(String object, String name) {
        try {
            return JudgeJson.MAPPER.readTree(object).path(name).asText("");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void send(WebRequest request, String json) {
        request.http().contentType("application/json").result((json + "\n").getBytes(UTF_8));
    }
}
