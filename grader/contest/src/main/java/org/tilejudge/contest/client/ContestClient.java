package org.tilejudge.contest.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.tilejudge.contest.model.SubmissionFiles;
import org.tilejudge.contest.view.ApiJson;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.codec.JudgeJson;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.message.Message;
import org.tilejudge.support.Texts;
import org.tilejudge.support.ZipWriter;

/** Talks to a contest in one contestant's name. A refusal is an {@link InputException} with the server's words. */
public final class ContestClient {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final Duration CONNECTING = Duration.ofSeconds(10);

    /** What a proxy says while the server behind it restarts. */
    private static final Set<Integer> AWAY = Set.of(502, 503, 504);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(CONNECTING)
            .build();
    private final ContestAddress server;
    private final String code;
    private final Language language;
    private final JsonNode contest;

    /**
     * Asks for the contest, once, so that a wrong address or code shows at once.
     *
     * @param language in which the server is to add its messages, unless that is English
     */
    public ContestClient(ContestAddress server, String code, Language language) throws InterruptedException {
        this.server = server;
        this.language = language;
        this.code = Normalizer.normalize(code, Normalizer.Form.NFKC).replaceAll("[^0-9A-Za-z]", "");
        if (this.code.isEmpty()) {
            throw new InputException(Message.of("contest.client.no-code"));
        }
        this.contest = send(request("/api/contest").build(), Duration.ZERO, Message.of("contest.client.check-address"));
    }

    /** Returns the label of the only problem. */
    public String onlyProblem() {
        List<String> labels = contest.path("problems").findValuesAsText("id");
        if (labels.size() != 1) {
            throw new InputException(
                    labels.isEmpty()
                            ? Message.of("contest.refusal.not-started")
                            : Message.of("contest.client.choose-problem", String.join(", ", labels)));
        }
        return labels.get(0);
    }

    /**
     * Sends a submission, and returns the server's summary of it. If the answer is lost it sends again, under a key
     * that keeps that from counting twice.
     */
    public JsonNode submit(Submission submission, String problem, String className) throws InterruptedException {
        Map<String, byte[]> files = SubmissionFiles.of(submission);
        boolean lone = files.size() == 1 && submission.sources().containsKey(submission.name());
        String name = lone
                ? submission.name()
                : submission.name().replaceFirst("^\\.+", "").replaceFirst("(?i)(\\.zip)?$", ".zip");
        String query = "?problem=" + URLEncoder.encode(problem, UTF_8) + "&file=" + URLEncoder.encode(name, UTF_8)
                + "&class=" + URLEncoder.encode(className, UTF_8);
        HttpRequest request = request("/api/submissions" + query)
                .header("Idempotency-Key", UUID.randomUUID().toString())
                .header("Content-Type", "application/octet-stream")
                .POST(HttpRequest.BodyPublishers.ofByteArray(
                        lone ? requireNonNull(files.get(name)) : ZipWriter.bytes(files)))
                .build();
        return send(request, PATIENCE, Message.of("contest.client.check-pages"));
    }

    /** Waits for the verdict, and passes each poll's answer to {@code onNews}. */
    public JsonNode await(JsonNode summary, Consumer<JsonNode> onNews) throws InterruptedException {
        HttpRequest request =
                request("/api/submissions/" + summary.path("id").asLong()).build();
        while (true) {
            JsonNode submission = send(request, PATIENCE, Message.of("contest.client.will-be-judged"));
            onNews.accept(submission);
            if (!submission.path("status").asText().equals("waiting")) {
                return submission;
            }
            Thread.sleep(PAUSE.toMillis());
        }
    }

    /** Returns a field of an answer in the language that was asked for. An older server has only the English. */
    static JsonNode translated(JsonNode object, String field) {
        JsonNode translation = object.path(ApiJson.TRANSLATED).path(field);
        return translation.isMissingNode() ? object.path(field) : translation;
    }

    private HttpRequest.Builder request(String path) {
        String asked = language == Language.ENGLISH
                ? path
                : path + (path.contains("?") ? "&" : "?") + "lang="
                        + language.locale().getLanguage();
        return HttpRequest.newBuilder(server.at(asked)).timeout(PATIENCE).header("Authorization", "Bearer " + code);
    }

    private JsonNode send(HttpRequest request, Duration patience, Message advice) throws InterruptedException {
        long end = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                return read(http.send(request, HttpResponse.BodyHandlers.ofString()));
            } catch (IOException e) {
                if (System.nanoTime() - end >= 0) {
                    throw new InputException(Message.of("contest.client.no-answer", server, e, advice), e);
                }
                Thread.sleep(PAUSE.toMillis());
            }
        }
    }

    private JsonNode read(HttpResponse<String> response) throws IOException {
        int status = response.statusCode();
        if (AWAY.contains(status)) {
            throw new ProtocolException("HTTP " + status);
        }
        if (status / 100 == 3) {
            throw new InputException(Message.of(
                    "contest.client.redirect",
                    server,
                    Texts.clip(response.headers().firstValue("Location").orElse(""))));
        }
        JsonNode answer = parse(response.body());
        if (answer.path("schema").asInt() != 1) {
            throw new InputException(Message.of("contest.client.no-contest", server, status));
        }
        if (status / 100 != 2) {
            throw new InputException(
                    Message.verbatim(translated(answer, "error").asText()));
        }
        return answer;
    }

    private static JsonNode parse(String body) {
        try {
            return JudgeJson.MAPPER.readTree(body);
        } catch (JsonProcessingException noJson) {
            return JudgeJson.MAPPER.missingNode();
        }
    }
}
