package org.tilejudge.contest.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.http.HandlerType;
import java.net.InetAddress;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.contest.Testbed;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.judge.TestCase;
import org.tilejudge.web.ServerAddress;

/** Asks every route as a stranger and as a contestant. */
class AccessTest {
    private static final String FIELDS = "action=disqualify&scope=all&text=hello&id=intruder&minutes=5";

    /** Written out, so that a new route is open to nobody until this test is told otherwise. */
    private static final Set<String> FOR_STRANGERS = Set.of(
            "GET /",
            "GET /style.css",
            "GET /script.js",
            "GET /editor.js",
            "GET " + AssetRoutes.CODEMIRROR + ".js",
            "GET " + AssetRoutes.CODEMIRROR + ".css",
            "GET /api",
            "POST /sign-out");

    private static final Set<String> FOR_THE_AUDIENCE = Set.of(
            "GET /board",
            "GET /api/scoreboard",
            "GET /api/contests",
            "GET /api/contests/{contest}",
            "GET /api/contests/{contest}/access",
            "GET /api/contests/{contest}/state",
            "GET /api/contests/{contest}/scoreboard",
            "GET /api/contests/{contest}/event-feed",
            "GET /api/contests/{contest}/{collection}",
            "GET /api/contests/{contest}/{collection}/{id}");

    private static final Set<String> FOR_CONTESTANTS = Set.of(
            "GET /problems/{problem}",
            "GET /problems/{problem}/draft",
            "POST /problems/{problem}/draft",
            "GET /clarifications",
            "POST /clarifications",
            "GET /submissions/{number}",
            "GET /api/contest",
            "GET /api/submissions",
            "GET /api/submissions/{number}");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"public", "signed-in"})
    void nobodyGetsWhatIsNotTheirs(String board) {
        try (Testbed bed = new Testbed(folder, "board: " + board + "\n")) {
            long own = bed.judged(bed.one, "WA own-words");
            SignInCode third = bed.enrol("roster-id-3", "Team Three");
            long others = bed.judged(third, "CE others-words");
            bed.send(bed.form("/clarifications", third, "text=others-words"));
            bed.send(bed.form("/problems/A/draft", third, "source=others-words"));
            bed.organise("clarifications/1", "to=asker&text=others-words");
            List<String> secrets = secrets(bed);
            List<Object> before = state(bed);

            for (Route route : routes(bed)) {
                String name = route.method() + " " + route.path();
                boolean onTheWall = FOR_THE_AUDIENCE.contains(name);
                for (long number : List.of(own, others)) {
                    Testbed.Reply stranger = bed.send(request(bed, route, number)
                            .header("Origin", bed.url("").toString()));
                    assertThat(stranger.status() < 400)
                            .as(name)
                            .isEqualTo(FOR_STRANGERS.contains(name) || (onTheWall && board.equals("public")));
                    assertThat(stranger.body())
                            .as(name)
                            .doesNotContain(secrets)
                            .doesNotContain("own-words", "Eight numbered tiles");

                    boolean allowed = FOR_STRANGERS.contains(name)
                            || onTheWall
                            || (FOR_CONTESTANTS.contains(name) && (number == own || !name.contains("{number}")));
                    for (Testbed.Reply reply : asContestant(bed, route, number)) {
                        assertThat(reply.status() < 400).as(name).isEqualTo(allowed);
                        assertThat(reply.status()).as(name).isLessThan(500);
                        assertThat(reply.body()).as(name).doesNotContain(secrets);
                        assertThat(reply.header("Content-Security-Policy")).startsWith("default-src 'none'");
                    }
                }
            }

            assertThat(state(bed)).isEqualTo(before);
            assertThat(bed.log).isEmpty();
        }
    }

    @Test
    void theSecretsOfThatTestAreThereToBeFound() {
        try (Testbed bed = new Testbed(folder, "")) {
            String path = "/submissions/" + bed.judged(bed.one, "WA own-words");
            List<TestCase> tests =
                    bed.context().contest().problem("A").asJudged().tests();

            assertThat(bed.get(path, bed.one).body())
                    .contains("own-words", tests.get(0).input());
            assertThat(bed.get("/problems/A", bed.two).body())
                    .contains(tests.get(0).input());
            assertThat(bed.get(path, bed.organiser).body())
                    .contains("own-words", tests.get(1).input(), tests.get(2).input());
            bed.send(bed.form("/clarifications", bed.one, "text=Why"));
            for (Route route : routes(bed)) {
                if (route.method().equals(HandlerType.GET) && !route.path().contains("{batch}")) {
                    HttpRequest.Builder request =
                            request(bed, route, 1).header("Authorization", "Bearer " + bed.organiser.code());
                    assertThat(bed.send(request).status()).as(route.path()).isEqualTo(200);
                }
            }
        }
    }

    @Test
    void noFormIsTakenFromAnotherSite() {
        try (Testbed bed = new Testbed(folder, "")) {
            String cookie = bed.signIn(bed.organiser.code());
            List<Object> before = state(bed);

            for (Route route : routes(bed).stream()
                    .filter(each -> each.method().equals(HandlerType.POST))
                    .toList()) {
                for (String origin : List.of("", "null", "http://127.0.0.1:1", "https://elsewhere.example")) {
                    HttpRequest.Builder request = request(bed, route, 2).header("Cookie", cookie);
                    Testbed.Reply reply = bed.send(origin.isEmpty() ? request : request.header("Origin", origin));
                    assertThat(reply.status()).as(route.path()).isEqualTo(403);
                    assertThat(reply.body()).contains("forms are taken only from");
                }
            }

            assertThat(state(bed)).isEqualTo(before);
        }
    }

    private static List<Route> routes(Testbed bed) {
        return new ContestSite(bed.context(), new ServerAddress(InetAddress.getLoopbackAddress(), 0, null)).routes();
    }

    private static List<Testbed.Reply> asContestant(Testbed bed, Route route, long number) {
        String cookie = bed.signIn(bed.one.code());
        return List.of(
                bed.send(request(bed, route, number).header("Authorization", "Bearer " + bed.one.code())),
                bed.send(request(bed, route, number)
                        .header("Cookie", cookie)
                        .header("Origin", bed.url("").toString())));
    }

    private static HttpRequest.Builder request(Testbed bed, Route route, long number) {
        String path = route.path()
                .replace("{number}", Long.toString(number))
                .replace("{problem}", "A")
                .replace("{contest}", bed.context().id())
                .replace("{collection}", "submissions")
                .replace("{id}", "1")
                .replace("{batch}", "1")
                .replace("event-feed", "event-feed?stream=false");
        return route.method().equals(HandlerType.GET) ? bed.request(path, null) : bed.form(path, null, FIELDS);
    }

    private static List<String> secrets(Testbed bed) {
        List<TestCase> tests = bed.context().contest().problem("A").asJudged().tests();
        List<String> secrets = new ArrayList<>(List.of(
                "others-words", "roster-id-3", bed.context().contest().seed(), bed.organiser.code(), bed.two.code()));
        tests.stream().skip(1).flatMap(test -> test.input().lines()).forEach(secrets::add);
        return secrets;
    }

    private static List<Object> state(Testbed bed) {
        ContestContext context = bed.context();
        return List.of(
                context.entrants().all(),
                context.submissions().all(),
                context.schedule(),
                context.announcements().all());
    }
}
