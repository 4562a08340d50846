package org.tilejudge.bench;

import static org.tilejudge.bench.ScratchFolder.LAUNCHER;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** {@code serve} in a process that can be killed, and a visitor who tries again until it is back. */
final class ContestProcess implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ScratchFolder scratch;
    private final int port;
    private final String organiser;
    private Process process;

    ContestProcess(ScratchFolder scratch) throws IOException {
        this.scratch = scratch;
        this.process = start(0);
        JsonNode welcome = JSON.readTree(process.getInputStream());
        this.port = welcome.required("port").asInt();
        this.organiser = welcome.at("/codes/0/code").asText();
    }

    String organiser() {
        return organiser;
    }

    /** Sends SIGKILL, and starts another on the same port and data. */
    synchronized void crash() throws IOException, InterruptedException {
        process.destroyForcibly().waitFor();
        process = start(port);
    }

    HttpRequest.Builder request(String path, String code) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(PATIENCE)
                .header("Authorization", "Bearer " + code);
    }

    /** Asks once. */
    String ask(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 400) {
            throw new IllegalStateException(response + ": " + response.body());
        }
        return response.body();
    }

    /** Asks until there is an answer. */
    JsonNode insist(HttpRequest.Builder request) throws IOException, InterruptedException {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return JSON.readTree(ask(request));
            } catch (IOException away) {
                if (System.nanoTime() - end > 0) {
                    throw away;
                }
                Thread.sleep(200);
            }
        }
    }

    @Override
    public synchronized void close() {
        process.destroy();
        process.onExit().join();
    }

    private Process start(int wanted) throws IOException {
        return scratch.command(
                        LAUNCHER, "serve", "contest.yaml", "--data", "data", "--port", String.valueOf(wanted), "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
