package org.tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.judge.Sandbox;

class ServeCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "--port 1, AUTO",
        "--host ::1, AUTO",
        "--host 0.0.0.0, OS",
        "--host 0.0.0.0 --isolation auto, OS",
        "--url https://contest.example, OS",
        "--host 0.0.0.0 --isolation jvm, JVM"
    })
    void whereOtherMachinesCanSubmitItInsistsOnBubblewrap(String options, Sandbox expected) {
        Call call = Call.parse(new ServeCommand().manual(), List.of(options.split(" ")), null);

        assertThat(ServerFlags.sandbox(call, ServerFlags.address(call, 0))).isEqualTo(expected);
    }

    @Test
    void aBadCallSaysWhatIsWrong() {
        assertThat(Outcome.of("serve").err()).contains("no --data");
        assertThat(Outcome.of("serve", "--data", folder, "--port", "70000").err())
                .contains("from 0 to 65535");
        assertThat(Outcome.of("serve", folder.resolve("none.yaml"), "--data", folder)
                        .code())
                .isEqualTo(2);
    }

    @Test
    @Tag("slow")
    void theDemoPrintsItsCodesOnceAndOnlyWhenItCanListen() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(Outcome.of("serve", "--data", folder, "--port", taken.getLocalPort())
                            .err())
                    .contains("can't listen on port");
        }
        try (Served first = new Served("--data", folder)) {
            assertThat(first.welcome().findValuesAsText("id")).containsExactly("organiser", "demo1", "demo2", "demo3");
            assertThat(first.welcome().get("url").asText()).startsWith("http://127.0.0.1:");
            assertThat(Outcome.of("serve", "--data", folder, "--port", 0).err()).contains("another server is using");
        }
        try (Served second = new Served("--data", folder, "--new-organiser-code")) {
            assertThat(second.welcome().findValuesAsText("id")).containsExactly("organiser");
        }
        Path file = Files.writeString(
                folder.resolve("c.yaml"), "schema: 1\ntitle: t\nminutes: 5\nproblems: {A: {problem: eight}}");
        assertThat(Outcome.of("serve", file, "--data", folder, "--port", 0).err())
                .contains("holds the demo");
    }
}
