package org.tilejudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.tilejudge.contest.model.SignInCode;
import org.tilejudge.contest.service.ContestContext;
import org.tilejudge.contest.service.RosterService;
import org.tilejudge.course.Person;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.Message;
import org.tilejudge.web.ServerAddress;

/** A server on a free loopback port, with a scripted judge, a clock that is set by hand, and two contestants. */
public final class Testbed implements AutoCloseable {
    public static final Instant START = Instant.parse("2027-01-15T18:00:00Z");
    public static final String FILE = """
            schema: 1
            title: Club evening
            start: 2027-01-15 18:00
            zone: UTC
            minutes: 120
            problems:
              A: {problem: eight, hidden-tests: 2, public-tests: 1, distances: 8-12}
            """;

    public final ScriptedJudge judge = new ScriptedJudge();
    public final List<Message> log = new CopyOnWriteArrayList<>();
    public final SignInCode organiser;
    public final SignInCode one;
    public final SignInCode two;

    private final Path folder;
    private final URI proxy;
    private volatile Instant now = START;
    private ContestServer server;
    private int port;
    private HttpClient http;

    /** An answer. */
    public record Reply(int status, String body, HttpHeaders headers) {
        public JsonNode json() {
            try {
                return JudgeJson.MAPPER.readTree(body);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    public Testbed(Path folder, String moreKeys) {
        this(folder, moreKeys, null);
    }

    public Testbed(Path folder, String moreKeys, URI proxy) {
        this.folder = folder;
        this.proxy = proxy;
        start(FILE + moreKeys, judge);
        organiser = server.newCodes().get(0);
        one = enrol("s1", "Team One");
        two = enrol("s2", "Team Two");
    }

    public static void await(BooleanSupplier condition) {
        long end = System.nanoTime() + Duration.ofMinutes(3).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(end - System.nanoTime()).as("patience left").isPositive();
            LockSupport.parkNanos(5_000_000);
        }
    }

    public ContestContext context() {
        return server.context();
    }

    public URI url(String path) {
        return URI.create("http://127.0.0.1:" + server.port() + path);
    }

    public void atSecond(long second) {
        now = START.plusSeconds(second);
    }

    public SignInCode enrol(String id, String name) {
        return new RosterService(context())
                .enrol(List.of(Person.of(id, name)), RosterService.Issue.EVERYBODY)
                .codes()
                .get(0);
    }

    /** Stops the server, and starts another on the same data and port. */
    public void restart(String file, Judge other) {
        stop();
        start(file, other);
    }

    public void stop() {
        if (port == 0) {
            port = server.port();
        }
        server.close();
    }

    public HttpRequest.Builder request(String path, SignInCode issued) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url(path));
        return issued == null ? request : request.header("Authorization", "Bearer " + issued.code());
    }

    public Reply get(String path, SignInCode issued) {
        return send(request(path, issued));
    }

    public HttpRequest.Builder form(String path, SignInCode issued, String fields) {
        return request(path, issued)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(fields));
    }

    public Reply organise(String path, String fields) {
        return send(form("/organiser/" + path, organiser, fields));
    }

    public HttpRequest.Builder upload(SignInCode issued, String name, byte[] content) {
        return request("/api/submissions?problem=A&file=" + URLEncoder.encode(name, UTF_8), issued)
                .POST(HttpRequest.BodyPublishers.ofByteArray(content));
    }

    public Reply submit(SignInCode issued, String source) {
        return send(upload(issued, "Main.java", source.getBytes(UTF_8)));
    }

    /** Submits, and returns the submission's number once nothing waits. */
    public long judged(SignInCode issued, String source) {
        Reply reply = submit(issued, source);
        assertThat(reply.status()).as(reply.body()).isEqualTo(201);
        settle();
        return reply.json().get("id").asLong();
    }

    public void settle() {
        await(() -> context().submissions().nextInLine().isEmpty());
    }

    /** Signs in as a browser does, and returns the cookie. */
    public String signIn(String code) {
        Reply reply = send(
                form("/sign-in", null, "code=" + URLEncoder.encode(code, UTF_8)).header("Origin", url("").toString()));
        assertThat(reply.status()).isEqualTo(303);
        return reply.header("Set-Cookie").split(";", -1)[0];
    }

    public Reply send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.body(), response.headers());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.close();
    }

    private void start(String file, Judge with) {
        try {
            // A new one, since the old one's connections are to a server that has gone.
            http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
            Path path = Files.writeString(folder.resolve("contest.yaml"), file);
            ServerAddress site = new ServerAddress(InetAddress.getLoopbackAddress(), port, proxy);
            server = new ContestServer(
                    new ContestServer.Options(path, folder.resolve("data"), site, () -> now, log::add), with, 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
