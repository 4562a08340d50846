package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.queue.LoopbackBroker;

/** A contest in the two set-ups that need other programs: behind a TLS proxy, and with workers on a queue. */
@Tag("slow")
class ContestSetupsTest {

    private static final String RIGHT = "class Main { public static void main(String[] a) { System.out.println(1); } }";

    @TempDir
    Path folder;

    @Test
    void behindAProxyFormsSlipsVerdictsAndTheFeedWork() throws Exception {
        try (LoopbackProxy proxy = new LoopbackProxy(folder.resolve("nginx"));
                Served served = serve("--url", proxy.url(), "--isolation", "jvm")) {
            HttpClient browser = proxy.start(served.welcome().get("port").asInt());
            HttpResponse<String> home = post(browser, served, "/sign-in", "code=" + organiser(served));
            assertThat(home.previousResponse()
                            .orElseThrow()
                            .headers()
                            .firstValue("Set-Cookie")
                            .orElseThrow())
                    .contains("Secure");
            String slips = post(browser, served, "/organiser/people", "id=s1").body();
            assertThat(slips).contains("class=\"address\">" + proxy.url());
            String contest = post(browser, served, "/organiser/clock", "action=start")
                    .body()
                    .replaceFirst("(?s).*href=\"(/api/contests/[^\"]+).*", "$1");
            post(browser, served, "/sign-in", "code=" + slips.replaceFirst("(?s).*<code>(.*?)</code>.*", "$1"));

            try (Stream<String> feed = browser.send(
                            HttpRequest.newBuilder(URI.create(proxy.url() + contest + "/event-feed"))
                                    .build(),
                            HttpResponse.BodyHandlers.ofLines())
                    .body()) {
                HttpResponse<String> receipt =
                        post(browser, served, "/problems/A", "source=" + URLEncoder.encode(RIGHT, UTF_8));

                assertThat(receipt.uri()).hasToString(proxy.url() + "/submissions/1");
                assertThat(feed.filter(event -> event.contains("submission_id"))
                                .findFirst()
                                .orElseThrow())
                        .contains("\"AC\"");
            }
        }
    }

    @Test
    void overAQueueASubmissionWaitsForAWorkerAndRunsAreJudgedToo() throws Exception {
        try (LoopbackBroker broker = new LoopbackBroker(folder.resolve("broker"));
                Served served = serve("--queue", broker.url())) {
            String code = organiser(served);
            served.ask(
                    code,
                    "/api/submissions?problem=A&file=Main.java",
                    "class Main { public static void main(String[] a) { while (true) {} } }");
            served.ask(code, "/api/submissions?problem=A&file=Main.java", RIGHT);
            served.ask(code, "/problems/A/run", "source=" + URLEncoder.encode(RIGHT, UTF_8));
            Process worker = Served.command(
                            List.of("worker", "--queue", broker.url(), "--jobs", "1", "--isolation", "auto"))
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("worker.log").toFile())
                    .start();
            try {
                while (!new String(served.ask(code, "/problems/A", ""), UTF_8).contains("id=\"verdict\">AC")) {
                    assertThat(worker.isAlive()).isTrue();
                    Thread.sleep(100);
                }
            } finally {
                worker.destroyForcibly().onExit().join();
            }

            assertThat(verdicts(served, 1)).as("stopped at the first failure").containsExactly("TLE", "TLE");
            assertThat(verdicts(served, 2)).containsExactly("AC", "AC", "AC", "AC");
        }
    }

    private Served serve(String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("contest.yaml"), """
                schema: 1
                title: Evening
                minutes: 60
                problems:
                  A: {problem: luogu-p1379, distances: 1, hidden-tests: 2, public-tests: 1, limits: {seconds: 0.5}}
                """);
        return new Served(Stream.concat(Stream.of(file, "--data", folder.resolve("data")), Stream.of(options))
                .toArray());
    }

    private static String organiser(Served served) {
        return served.welcome().at("/codes/0/code").asText();
    }

    /** Returns a submission's verdict, and then its tests'. */
    private static List<String> verdicts(Served served, int number) throws Exception {
        return new ObjectMapper()
                .readTree(served.ask(organiser(served), "/api/submissions/" + number, ""))
                .findValuesAsText("verdict");
    }

    private static HttpResponse<String> post(HttpClient browser, Served served, String path, String fields)
            throws Exception {
        HttpResponse<String> response = browser.send(
                HttpRequest.newBuilder(URI.create(served.url() + path))
                        .headers(
                                "Origin",
                                served.url(),
                                "Accept",
                                "text/html",
                                "Content-Type",
                                "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(fields))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response;
    }
}
