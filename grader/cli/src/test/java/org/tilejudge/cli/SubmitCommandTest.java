package org.tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilejudge.course.assignment.AssignmentFile;
import org.tilejudge.exercise.Exercise;
import org.tilejudge.judge.TestCase;
import org.tilejudge.support.BundledFiles;

class SubmitCommandTest {
    private static final String RIGHT = """
            import java.util.*;
            import org.tilejudge.api.*;

            public class Right implements Solver {
                public Optional<List<Move>> solve(Board start, Board goal) {
                    if (start.equals(goal)) return Optional.of(List.of());
                    return start.moves().stream().filter(m -> start.move(m).equals(goal)).findFirst().map(List::of);
                }
            }
            """;
    private static final String WRONG = RIGHT.replace("Right", "Wrong").replace("m -> start", "m -> !start");

    @TempDir
    Path folder;

    @Test
    void itNeedsAServerAndACode() throws IOException {
        Path source = write("Right.java", RIGHT);

        assertThat(Outcome.of("submit", source).err()).contains("no --server");
        try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = ":" + own.getLocalPort();
            assertThat(Outcome.of("submit", source, "--server", "http://127.0.0.1" + port)
                            .err())
                    .contains("there is no code");
            // The same socket, in a spelling that passes for another machine's.
            assertThat(Outcome.of("submit", source, "--server", "http://[::ffff:7f00:1]" + port)
                            .err())
                    .contains("--allow-http");
        }
    }

    @Test
    @Tag("slow")
    void anEveningOutlivesAKillAndItsExportIsGraded() throws Exception {
        Path file = contestFile();
        Path right = write("both/Right.java", RIGHT);
        Path wrong = write("both/Wrong.java", WRONG);
        String organiser;
        String one;
        try (Served first = new Served(file, "--data", folder.resolve("data"))) {
            organiser = first.welcome().at("/codes/0/code").asText();
            one = enrol(first, organiser, "20270001");
            JsonSamples.assertKept("serve", first.welcome().toPrettyString(), folder);
            first.ask(organiser, "/organiser/clock", "action=start");
            assertThat(submit(first, one, right).err()).contains("choose one of A, B with --problem");
            assertThat(submit(first, one, right, "--problem", "A", "--no-wait", "--json")
                            .json()
                            .get("id")
                            .asInt())
                    .isEqualTo(1);
        }
        try (Served second = new Served(file, "--data", folder.resolve("data"))) {
            Outcome failed = submit(second, one, wrong, "--problem", "A");
            assertThat(failed.code()).isEqualTo(1);
            assertThat(failed.out())
                    .contains("Submission 2 to problem A", "WA   example", "Input", "WA (wrong answer)");

            String two = enrol(second, organiser, "a%2Fb_1_2_c");
            Outcome typed = Outcome.of(
                    (two + "\n").getBytes(UTF_8),
                    Map.of("TILEJUDGE_SERVER", second.url()),
                    "submit",
                    folder.resolve("both"),
                    "--problem",
                    "B",
                    "--solver",
                    "Right",
                    "--json");
            assertThat(typed.json().at("/tests/0")).hasToString("{\"hidden\":true,\"verdict\":\"AC\",\"detail\":null}");
            assertThat(typed.code()).isZero();
            JsonSamples.assertKept("submit", typed.out(), folder);
            checkTheApi(second, organiser, one);
            assertThat(submit(second, "wrong", right).err()).contains("that code is wrong");

            Files.write(folder.resolve("all.zip"), second.ask(organiser, "/organiser/export", ""));
            Files.write(folder.resolve("A.zip"), second.ask(organiser, "/organiser/export/A", ""));
        }
        checkTheExports();
    }

    private void checkTheApi(Served server, String organiser, String contestant) throws Exception {
        server.ask(organiser, "/organiser/announce", "text=Welcome");
        server.ask(contestant, "/clarifications", "text=Why&problem=A");
        server.ask(organiser, "/organiser/clarifications/1", "to=everybody&text=Yes");
        for (String route : List.of("contest", "scoreboard", "submissions", "submissions/2")) {
            JsonSamples.assertKept(
                    "api-" + route.replace("s/2", ""),
                    new String(server.ask(contestant, "/api/" + route + "?lang=zh", ""), UTF_8),
                    folder);
        }
    }

    private Path contestFile() throws IOException {
        write("own/problem.yaml", new String(BundledFiles.read("org/tilejudge/problems/eight/problem.yaml"), UTF_8));
        write("own/tests/1.in", "123456708 123456780\n");
        return write("contest.yaml", """
                schema: 1
                title: Evening
                minutes: 60
                problems:
                  A: {problem: eight, distances: 1, unreachable: none, hidden-tests: 2, public-tests: 1}
                  B: {problem: ./own, public-tests: 0}
                """);
    }

    private void checkTheExports() throws IOException {
        try (ZipFile zip = new ZipFile(folder.resolve("all.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                write(
                        "all/" + entry.getName(),
                        new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        Exercise.Judged work = (Exercise.Judged) AssignmentFile.read(folder.resolve("all/classes/A/assignment.yaml"))
                .part("A")
                .exercise();
        assertThat(new ObjectMapper()
                        .readTree(folder.resolve("all/submissions/1.json").toFile())
                        .findValuesAsText("input"))
                .endsWith(work.scored().tests().stream().map(TestCase::input).toArray(String[]::new));
        assertThat(Files.readAllLines(folder.resolve("all/submissions.csv"))).hasSize(4);
        assertThat(grades("all/classes/A")).containsExactly("20270001 graded 100", "a/b_1_2_c missing 0");
        assertThat(grades("all/classes/B")).containsExactly("20270001 missing 0", "a/b_1_2_c graded 100");
        assertThat(grades("A.zip", "--tests", folder.resolve("own/tests"))).containsExactly("20270001 graded 100");
    }

    private List<String> grades(String download, Object... more) throws IOException {
        Stream<Object> usual = Stream.of(
                "grade", folder.resolve(download), "--out", Files.createTempDirectory(folder, "out"), "--json");
        Outcome outcome = Outcome.of(Stream.concat(usual, Arrays.stream(more)).toArray());
        assertThat(outcome.code()).as(outcome.err()).isZero();
        return outcome.json()
                .get("students")
                .valueStream()
                .map(student ->
                        student.get("id").asText() + " " + student.get("status").asText() + " "
                                + student.get("points").asInt())
                .toList();
    }

    private static String enrol(Served served, String organiser, String id) throws Exception {
        String sheet = new String(served.ask(organiser, "/organiser/people", "id=" + id), UTF_8).strip();
        return sheet.substring(sheet.lastIndexOf(',') + 1);
    }

    private static Outcome submit(Served served, String code, Object... arguments) {
        return Outcome.of(
                new byte[0],
                Map.of("TILEJUDGE_CODE", code, "NO_COLOR", "1"),
                Stream.concat(Stream.of("submit", "--server", served.url()), Arrays.stream(arguments))
                        .toArray());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
