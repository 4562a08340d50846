package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Language;
import org.tilejudge.practice.drill.Drill;

class PracticeCommandTest {

    @TempDir
    Path scratch;

    private Instant now = Instant.parse("2026-03-01T09:00:00Z");
    private Language language = Language.ENGLISH;

    @Test
    @Tag("slow")
    void aNewUserGoesFromTheLadderToAPass() throws IOException {
        assertThat(practice().out()).contains("Next, something new: tilejudge practice start neighbours");
        assertThat(scratch).isEmptyDirectory();
        assertThat(practice("start").out())
                .contains("0:00 of 10:00", file("neighbours").toString());

        later(2);
        Outcome empty = practice("check");
        assertThat(empty.code()).isEqualTo(1);
        assertThat(empty.out())
                .contains("neighbours(new int[] {1,2,3,4,5,6,7,8,0}, 3)", "Your code gave: null", "2:00 of 10:00");
        practice("pause");
        later(600);
        Files.writeString(file("neighbours"), Drill.NEIGHBOURS.model());
        assertThat(practice("start").out()).contains("2:00 of 10:00");

        later(5);
        Outcome passed = practice("check");
        assertThat(passed.code()).isZero();
        assertThat(passed.out())
                .contains("stopped at 7:00", "clean pass. Repeat it on 2026-03-04", "start solvable")
                .doesNotContain("2.67");
        assertThat(practice("review").out()).contains("2.67", "board.clone()");

        later(5);
        assertThat(practice("check", "--json").json().get("counted").asBoolean())
                .isFalse();
        JsonNode attempt = practice("stats", "--json").json().at("/drills/0/attempts/0");
        assertThat(attempt.get("seconds").asInt()).isEqualTo(420);
        assertThat(attempt.get("checks").asInt()).isEqualTo(2);
    }

    @Test
    void startingNeverOverwrites() throws IOException {
        Files.createDirectories(file("rank").getParent());
        Files.writeString(file("rank"), "older");
        practice("start", "rank");
        Files.writeString(file("rank-2"), "mine");
        practice("start", "3");
        practice("give-up");
        practice("start", "rank");
        assertThat(file("rank")).hasContent("older");
        assertThat(file("rank-2")).hasContent("mine");
        assertThat(file("rank-3")).content().contains("int[] unrank(int rank, int n)");
    }

    @Test
    void aLostFileIsNamedAndStartWritesAnother() throws IOException {
        practice("start", "rank");
        Files.delete(file("rank"));
        assertThatThrownBy(() -> practice("check")).hasMessageContaining(file("rank") + " is gone");
        practice("start");
        assertThat(file("rank")).isRegularFile();
    }

    @Test
    void onlyOneClockRuns() throws IOException {
        practice("start", "rank");
        later(3);
        practice("start", "solvable");
        later(4);
        assertThat(practice("hint", "rank", "--json").json().get("seconds").asInt())
                .isEqualTo(180);
        later(1);
        assertThat(practice("pause", "solvable").out()).contains("4:00 of 15:00");
    }

    @Test
    void hintsComeOneAtATimeAndTheModelOnlyAfterwards() throws IOException {
        assertThatThrownBy(() -> practice("hint")).hasMessageContaining("no drill has been started");
        practice("start", "rank");
        assertThat(practice("hint").out()).contains("Hint 1 of 3").doesNotContain("Hint 2");
        practice("hint");
        assertThat(practice("hint").out()).contains("no more hints");
        assertThat(practice("hint", "--json").json().get("hints").asInt()).isEqualTo(3);
        assertThatThrownBy(() -> practice("review")).hasMessageContaining("comes afterwards");
        assertThat(practice("give-up").out()).contains("Horner", "given up. Repeat it on 2026-03-02");
        assertThatThrownBy(() -> practice("pause")).hasMessageContaining("not under way");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "strat | start",
                "start neighbors | neighbours",
                "stats rank | takes",
                "start 1 2 | takes",
                "start --watch | only for",
                "run rank --html x.html | no search",
                "run astra 123456780 | astar"
            })
    void aMistypedCommandIsNamedAndWritesNothing(String words, String cause) {
        assertThatThrownBy(() -> practice(words.split(" ")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void chineseColumnsLineUpAndJsonStaysEnglish() throws IOException {
        language = Language.CHINESE;
        assertThat(practice("start", "rank").out()).contains("康托展开", "正在计时");
        assertThat(file("rank")).content(UTF_8).contains("// 康托展开");
        practice("give-up");
        for (String out : List.of(practice().out(), practice("stats").out())) {
            List<Integer> widths = out.lines()
                    .filter(line -> line.endsWith("复习日期") || line.endsWith("2026-03-02"))
                    .map(line -> line.replaceAll("[^\\p{ASCII}]", "..").length())
                    .toList();
            assertThat(widths).containsExactly(widths.get(0), widths.get(0));
        }
        assertThat(practice("review", "--json")
                        .json()
                        .at("/followUps/0/question")
                        .asText())
                .startsWith("What");
    }

    @Test
    @Tag("slow")
    void aRunShowsAllPrintsAndRecordsNothing() throws IOException {
        practice("start", "bfs-distance");
        Files.writeString(file("bfs-distance"), """
                class Solution {
                    int distance(int[] start, int[] goal, int width) {
                        for (int line = 0; line < 5000; line++) {
                            (line % 2 == 0 ? System.out : System.err).println("= 第 " + line);
                        }
                        return 31 / start[8];
                    }
                }
                """);
        String history = Files.readString(scratch.resolve("data/practice.json"));

        Outcome right = practice("run", "867254301");
        Outcome crashed = practice("run", "4", "123456780", "--json");

        assertThat(right.code()).isZero();
        assertThat(right.out().lines().limit(5000))
                .containsExactlyElementsOf(
                        IntStream.range(0, 5000).mapToObj(line -> "= 第 " + line).toList());
        assertThat(right.out()).contains("AC", "Your code gave: 31");
        assertThat(crashed.code()).isEqualTo(1);
        assertThat(crashed.json().get("message").asText()).contains("/ by zero", "Solution.java:6");
        assertThat(crashed.json().get("printed").asText()).hasLineCount(5000);
        assertThat(scratch.resolve("data/practice.json")).hasContent(history);
    }

    @Test
    @Tag("slow")
    void aFailedCheckNamesItsCauseAndDrawsTheSearch() throws IOException {
        practice("start", "bfs-path");
        Files.writeString(file("bfs-path"), Drill.BFS_PATH.model().replace(".reverse()", ""));
        Path page = scratch.resolve("search.html");

        assertThat(practice("check", "--html", page.toString()).out())
                .contains(
                        "tilejudge practice run bfs-path 123406758 123456780",
                        "Likely cause: the path is in reverse order");
        assertThat(page).content(UTF_8).contains("<svg", "and should give a path of 2 moves");
    }

    @Test
    @Tag("slow")
    void aWatchedDrillIsCheckedOnEachSave() throws IOException, InterruptedException {
        practice("start", "rank");
        BlockingQueue<String> shown = new LinkedBlockingQueue<>();
        StringWriter out = new StringWriter() {
            @Override
            public void flush() {
                if (toString().contains("Waiting for the next save")) {
                    shown.add(toString());
                    getBuffer().setLength(0);
                }
            }
        };
        Thread watcher = new Thread(() -> practice(out, "check", "--watch"));
        watcher.start();
        try {
            assertThat(shown.poll(2, TimeUnit.MINUTES)).contains("rank passed 0 of");
            Path saved = Files.writeString(scratch.resolve("saved"), Drill.RANK.model());
            Files.move(saved, file("rank"), StandardCopyOption.ATOMIC_MOVE);
            assertThat(shown.poll(2, TimeUnit.MINUTES)).contains("clean pass");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    private void later(int minutes) {
        now = now.plus(Duration.ofMinutes(minutes));
    }

    private Path file(String folder) {
        return scratch.resolve("my drills").resolve(folder).resolve("Solution.java");
    }

    private Outcome practice(String... words) {
        return practice(new StringWriter(), words);
    }

    private Outcome practice(StringWriter out, String... words) {
        PrintWriter writer = new PrintWriter(out);
        Map<String, String> environment =
                Map.of("TILEJUDGE_DATA", scratch.resolve("data").toString());
        Terminal terminal = new Terminal(InputStream.nullInputStream(), writer, writer, false, environment, language);
        Command command = new PracticeCommand(Clock.fixed(now, ZoneOffset.UTC));
        List<String> arguments = new ArrayList<>(List.of(words));
        arguments.add("--dir=" + scratch.resolve("my drills"));
        return new Outcome(
                command.run(Call.parse(command.manual(), arguments, terminal)).code(), out.toString(), "");
    }
}
