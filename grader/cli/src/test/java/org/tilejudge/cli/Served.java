package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A server on a loopback port, in a process of its own that ends by SIGKILL. */
final class Served implements AutoCloseable {
    private final Process process;
    private final JsonNode welcome;

    /** Runs {@code serve} on a free port. */
    Served(Object... arguments) throws IOException {
        this(List.of("serve", "--port", "0"), arguments);
    }

    Served(List<String> start, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(start);
        command.add("--json");
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        process = command(command).start();
        welcome = new ObjectMapper().readTree(process.getInputStream());
        assertThat(welcome.has("url")).as(welcome.toString()).isTrue();
    }

    /** Returns a call of tilejudge from this class path. */
    static ProcessBuilder command(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    JsonNode welcome() {
        return welcome;
    }

    String url() {
        return welcome.get("url").asText();
    }

    /** Sends a form, or with no fields asks for a page. */
    byte[] ask(String code, String path, String fields) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url() + path))
                .header("Authorization", "Bearer " + code)
                .header("Content-Type", "application/x-www-form-urlencoded");
        if (!fields.isEmpty()) {
            request.POST(HttpRequest.BodyPublishers.ofString(fields));
        }
        HttpResponse<byte[]> response =
                HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(response.statusCode()).as(path).isLessThan(400);
        return response.body();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
