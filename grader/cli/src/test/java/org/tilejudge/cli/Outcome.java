package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** What a command printed, and its exit code. */
record Outcome(int code, String out, String err) {

    static Outcome of(Object... arguments) {
        return of(new byte[0], Map.of("NO_COLOR", "1"), arguments);
    }

    /** Runs a command in this JVM, as if on a terminal. */
    static Outcome of(byte[] stdin, Map<String, String> environment, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = Terminal.of(
                new ByteArrayInputStream(stdin), new PrintWriter(out), new PrintWriter(err), true, environment);
        Exit exit = new Cli(terminal)
                .run(Arrays.stream(arguments).map(Object::toString).toList());
        return new Outcome(exit.code(), out.toString(), err.toString());
    }

    /** Runs a process to its end. */
    static Outcome of(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        process.getOutputStream().close();
        String out = IOUtils.toString(process.getInputStream(), UTF_8);
        String err = IOUtils.toString(process.getErrorStream(), UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }

    JsonNode json() throws IOException {
        JsonNode json = new ObjectMapper()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(out);
        assertThat(json.get("schema").asInt()).isEqualTo(1);
        return json;
    }
}
