package org.tilejudge.practice.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.InputException;
import org.tilejudge.practice.drill.Drill;

class HistoryFileTest {

    /** A synthetic history at schema 1, which every later release must open. */
    private static final Path SAMPLE = Path.of("src/test/resources/history-1");

    private static final Instant NOW = Instant.parse("2026-03-02T18:21:00Z");

    @TempDir
    Path folder;

    /** Adds attempts from another process, as a second terminal would. */
    public static void main(String[] arguments) {
        add(Path.of(arguments[0]), arguments[1], 15);
    }

    @Test
    void theSampleAtVersionOneOpens() {
        DrillLadder ladder =
                new DrillLadder(new HistoryFile(SAMPLE).read(), ZonedDateTime.parse("2026-03-02T18:21:00Z"));
        assertThat(ladder.history().attempts())
                .extracting(attempt -> attempt.spent(NOW).toSeconds())
                .containsExactly(400L, 1200L, 300L, 120L);
        assertThat(ladder.record(Drill.NEIGHBOURS).due()).contains(LocalDate.of(2026, 3, 4));
        assertThat(ladder.isDue(ladder.record(Drill.SOLVABLE))).isTrue();
        assertThat(ladder.record(Drill.RANK).latest().orElseThrow().file().toString())
                .contains("my drills");
        assertThat(ladder.next()).isEqualTo(new DrillLadder.Next(Drill.IDDFS_PLUS, DrillLadder.Reason.OPEN));
    }

    @Test
    void aChangeKeepsUnknownDrillsAndTheStateBeforeIt() throws IOException {
        Files.writeString(folder.resolve("practice.json"), sample().replace("\"solvable\"", "\"beam\""));
        HistoryFile file = new HistoryFile(folder);
        History before = file.read();
        add(folder, "a", 1);
        assertThat(file.read().attempts())
                .hasSize(5)
                .startsWith(before.attempts().get(0), before.attempts().get(1));
        Files.move(folder.resolve("practice.json.bak"), file.path(), StandardCopyOption.REPLACE_EXISTING);
        assertThat(file.read()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"schema\" : 1 | \"schema\" : 2 | get a newer one",
                "(?s)\"solvable.* | '' | practice.json:",
                "(?s).+ | '' | is missing",
                "\"checks\" : 4 | \"checks\" : 4, \"note\" : 1 | there is no key 'note'",
                "1200 | -5 | practice.json:18: seconds",
                "09:30:00Z | noon | expected a time",
                "file:///my | http:///my | starts with file:",
                "given-up | lost | state"
            })
    void aDamagedOrNewerHistoryIsNamedAndLeftAlone(String pattern, String replacement, String cause)
            throws IOException {
        String damaged = sample().replaceFirst(pattern, replacement);
        Path file = Files.writeString(folder.resolve("practice.json"), damaged);
        assertThatThrownBy(() -> add(folder, "a", 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause)
                .hasMessageContaining("left as it is");
        assertThat(Files.readString(file)).isEqualTo(damaged);
    }

    @Tag("slow")
    @Test
    void twoProcessesAndTwoThreadsLoseNothing() throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        HistoryFileTest.class.getName(),
                        folder.toString(),
                        "other")
                .start();
        // Beginning only once it writes makes sure that they overlap.
        while (other.isAlive() && Files.notExists(folder.resolve("practice.json"))) {
            Thread.sleep(5);
        }
        CompletableFuture<Void> thread = CompletableFuture.runAsync(() -> add(folder, "thread", 15));
        add(folder, "main", 15);
        thread.join();
        assertThat(other.waitFor()).isZero();
        assertThat(new HistoryFile(folder).read().attempts()).hasSize(45).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, LANG, C, /home/.local/share/tilejudge",
        "Linux, XDG_DATA_HOME, /data, /data/tilejudge",
        "Linux, XDG_DATA_HOME, relative, /home/.local/share/tilejudge",
        "Linux, TILEJUDGE_DATA, '', /home/.local/share/tilejudge",
        "Mac OS X, LANG, C, /home/Library/Application Support/tilejudge",
        "Windows 11, APPDATA, /roaming, /roaming/tilejudge",
        "Windows 11, TILEJUDGE_DATA, /mine, /mine"
    })
    void theDataFolderIsTheSystemsUsualOne(String system, String name, String value, Path expected) {
        assertThat(DataFolder.of(Map.of(name, value), system, Path.of("/home"))).isEqualTo(expected);
    }

    private static String sample() throws IOException {
        return Files.readString(SAMPLE.resolve("practice.json"));
    }

    private static void add(Path folder, String writer, int count) {
        for (int index = 0; index < count; index++) {
            DrillAttempt attempt = DrillAttempt.begin(Drill.DLS, folder.resolve(writer + index), NOW)
                    .inState(DrillAttempt.State.PASSED, NOW);
            new HistoryFile(folder).update(history -> history.with(attempt, NOW));
        }
    }
}
