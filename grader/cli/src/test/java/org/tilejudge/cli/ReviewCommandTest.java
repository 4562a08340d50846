package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.support.NewFiles;
import org.tilejudge.support.UserFiles;

class ReviewCommandTest {
    @TempDir
    Path folder;

    private Path out;

    @BeforeEach
    void grade() {
        out = folder.resolve("out");
        NewFiles.write(
                folder.resolve("class"),
                NewFiles.encoded(Map.of(
                        "assignment.yaml",
                        "schema: 1\ntitle: Essay\nparts: {essay: {points: 5, score: manual}}\n",
                        "ann/A.java",
                        "class A {}",
                        "bob/B.java",
                        "class B {}")));
        Outcome.of("grade", folder.resolve("class"), "--out", out);
    }

    @Tag("slow")
    @Test
    void aMarkersCodeIsInTheJson() throws IOException {
        try (Served desk =
                new Served(List.of("review"), out, "--host", "127.0.0.1", "--port", "0", "--marker", "lecturer")) {
            JsonSamples.assertKept("review-codes", desk.welcome().toPrettyString(), folder);
        }
    }

    @Test
    void theAddressServesTheClassFromTheFolderAlone() throws IOException, InterruptedException {
        UserFiles.discard(folder.resolve("class"));
        try (Served desk = new Served(List.of("review"), out)) {
            assertThat(desk.url()).matches("http://127\\.0\\.0\\.1:\\d+/\\w{32}/");
            assertThat(desk.ask("", "", "")).asString(UTF_8).contains("Essay", ">ann<", ">bob<");
            JsonSamples.assertKept("review", desk.welcome().toPrettyString(), folder);
        }
    }

    @Tag("slow")
    @Test
    void aDeskThatOthersReachDoesNotInheritGradingWithoutBubblewrap() throws IOException, InterruptedException {
        Path work = Files.createDirectories(folder.resolve("judged/ann"));
        Files.writeString(work.resolve("A.java"), "class A {");
        Path report = folder.resolve("report");
        Outcome.of("grade", work.getParent(), "--out", report, "--isolation", "jvm");
        UserFiles.discard(report.resolve(".tilejudge/cache"));
        ProcessBuilder desk =
                Served.command(List.of("review", report.toString(), "--port", "0", "--url", "https://desk.example"));
        desk.environment().put("PATH", "");

        Process process = desk.redirectErrorStream(true).start();
        try {
            assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(process.getInputStream()).asString(UTF_8).contains("bubblewrap");
            assertThat(process.exitValue()).isEqualTo(2);
        } finally {
            process.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "class, '', has no grades yet",
        "out, --marker=one --marker=two, several markers need codes",
        "out, --marker=, name has 1 to",
        "out, --new-codes, needs --host"
    })
    void aBadCallNamesItsCause(String dir, String flags, String cause) {
        Outcome refused = Outcome.of(Stream.concat(
                        Stream.of("review", folder.resolve(dir)),
                        Stream.of(flags.split(" ")).filter(flag -> !flag.isEmpty()))
                .toArray());

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains(cause);
    }
}
