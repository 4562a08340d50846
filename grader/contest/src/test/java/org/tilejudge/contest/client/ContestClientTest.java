package org.tilejudge.contest.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.judge.Submission;
import org.tilejudge.message.Language;

class ContestClientTest {
    private static final String CONTEST = "{\"schema\": 1, \"id\": 4, \"problems\": [{\"id\": \"A\"}]}";

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer mock;

    @BeforeEach
    void listen() throws IOException {
        mock = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mock.start();
    }

    @AfterEach
    void stop() {
        mock.stop(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://contest.example",
                "http://192.0.2.1:8080",
                "http://127.0.0.1.example",
                "http://localhost.example"
            })
    void plainHttpToAnotherMachineTakesConsent(String address) {
        assertThatThrownBy(() -> ContestAddress.safe(address)).hasMessageContaining("--allow-http");
        assertThat(ContestAddress.trusted(address)).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://contest.example", "http://localhost:8080", "http://127.0.0.1:8080", "http://[::1]:8080"
            })
    void httpsAndLoopbackDoNot(String address) {
        assertThat(ContestAddress.safe(address + "/")).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost:8080",
                "http://localhost@contest.example",
                "https://contest.example/board",
                "ftp://a",
                ""
            })
    void whatIsNoOriginIsRefused(String address) {
        assertThatThrownBy(() -> ContestAddress.safe(address))
                .hasMessageStartingWith("expected an address with its scheme");
    }

    @Test
    void aRedirectIsNotFollowed() {
        mock.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().getPath());
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(307, -1);
            exchange.close();
        });

        assertThatThrownBy(this::client).hasMessageContaining("redirects to /elsewhere");
        assertThat(requests).containsExactly("/api/contest");
    }

    @Test
    void aSubmissionWhoseAnswerIsLostIsSentAgainUnderTheSameKey() throws InterruptedException {
        mock.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            requests.add(String.valueOf(exchange.getRequestHeaders().getFirst("Idempotency-Key")));
            if (requests.size() != 2) {
                exchange.sendResponseHeaders(200, CONTEST.length());
                exchange.getResponseBody().write(CONTEST.getBytes(UTF_8));
            }
            exchange.close();
        });
        ContestClient client = client();

        assertThat(client.submit(Submission.ofSource("A.java", "x"), client.onlyProblem(), "")
                        .get("id")
                        .asInt())
                .isEqualTo(4);
        assertThat(requests).hasSize(3);
        assertThat(requests.get(1)).hasSize(36).isEqualTo(requests.get(2));
    }

    @Test
    void aServerThatAddsNoTranslationIsQuotedInEnglish() {
        byte[] refusal = "{\"schema\": 1, \"error\": \"not now\"}".getBytes(UTF_8);
        mock.createContext("/", exchange -> {
            exchange.sendResponseHeaders(409, refusal.length);
            exchange.getResponseBody().write(refusal);
            exchange.close();
        });

        assertThatThrownBy(this::client).hasMessage("not now");
    }

    private ContestClient client() throws InterruptedException {
        return new ContestClient(
                ContestAddress.safe("http://127.0.0.1:" + mock.getAddress().getPort()), "CODE", Language.CHINESE);
    }
}
