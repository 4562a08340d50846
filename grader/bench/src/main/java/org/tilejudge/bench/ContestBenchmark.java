package org.tilejudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.tilejudge.bench.ScratchFolder.LAUNCHER;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.support.BundledFiles;

/** A rush of light submissions on a server that is killed twice, against {@code grade} on the same submissions. */
final class ContestBenchmark {
    private static final int CONTESTANTS = 200;
    private static final int TESTS = 20;
    private static final int SENDERS = 8;

    /** One submission each to five copies of a problem, so that the board shows every one. */
    private static final List<String> LABELS = List.of("A", "B", "C", "D", "E");

    private static final int ALL = CONTESTANTS * LABELS.size();
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);
    private static final Duration LONGEST = Duration.ofMinutes(60);

    private final ScratchFolder scratch;
    private final String program = ScratchFolder.HASH_MAP_BFS;
    private final Map<Integer, Long> acknowledged = new ConcurrentHashMap<>();
    private final List<Double> boardMillis = new ArrayList<>();
    private final List<Double> sendMillis = new CopyOnWriteArrayList<>();

    private ContestBenchmark(ScratchFolder scratch) {
        this.scratch = scratch;
    }

    static void run() throws Exception {
        try (ScratchFolder scratch = new ScratchFolder()) {
            ContestBenchmark benchmark = new ContestBenchmark(scratch);
            benchmark.prepare();
            double served = benchmark.serve();
            double graded = benchmark.grade();
            System.out.printf(
                    Locale.ROOT,
                    "Submissions a second: serve %.2f, grade %.2f, ratio %.2f%n",
                    ALL * 1000 / served,
                    ALL * 1000 / graded,
                    graded / served);
            print("The board's page", benchmark.boardMillis);
            print("A receipt, waits for a restart included", benchmark.sendMillis);
        }
    }

    private void prepare() throws Exception {
        Board goal = Board.parse("123456780");
        List<Board> starts = new BoardGenerator(goal, 1).sample(5, TESTS);
        for (int test = 0; test < starts.size(); test++) {
            scratch.write(
                    "light/tests/" + test + ".in",
                    Layout.compact(starts.get(test)) + " " + Layout.compact(goal) + "\n");
        }
        scratch.write(
                "light/problem.yaml",
                new String(BundledFiles.read("org/tilejudge/problems/eight/problem.yaml"), UTF_8));
        scratch.write(
                "contest.yaml",
                "schema: 1\ntitle: Rush\nminutes: 600\nproblems:\n"
                        + LABELS.stream()
                                .map(label -> "  " + label + ": {problem: ./light, public-tests: 0}\n")
                                .collect(joining()));
        for (int index = 0; index < ALL; index++) {
            scratch.write("class/s" + index + "/Main.java", source(index));
        }
        // Fills the launcher's and the judge's own caches, which a user does once.
        scratch.run("", LAUNCHER, "judge", "class/s0", "--problem", "./light");
    }

    /** The time runs from the first submission to the last verdict, through both restarts. */
    private double serve() throws Exception {
        ExecutorService senders = Executors.newFixedThreadPool(SENDERS);
        try (ContestProcess server = new ContestProcess(scratch)) {
            List<String> codes = enrol(server);
            double millis = PairedTiming.millis(() -> {
                List<Future<Long>> sent = IntStream.range(0, ALL)
                        .mapToObj(index -> senders.submit(() -> send(server, codes, index)))
                        .toList();
                sent.get(ALL / 3).get();
                crash(server, acknowledged.size() + " acknowledged");
                crash(server, watch(server, 2 * ALL / 3) + " judged");
                watch(server, ALL);
                for (Future<Long> each : sent) {
                    each.get();
                }
            });
            check(server, codes);
            return millis;
        } finally {
            senders.shutdownNow();
        }
    }

    private static List<String> enrol(ContestProcess server) throws Exception {
        List<String> codes = new ArrayList<>();
        for (int number = 0; number < CONTESTANTS; number++) {
            String sheet = server.ask(form(server, "/organiser/people", "id=c" + number))
                    .strip();
            codes.add(sheet.substring(sheet.lastIndexOf(',') + 1));
        }
        server.ask(form(server, "/organiser/clock", "action=start"));
        return codes;
    }

    private long send(ContestProcess server, List<String> codes, int index) throws Exception {
        String path = "/api/submissions?file=Main.java&problem=" + LABELS.get(index / CONTESTANTS);
        HttpRequest.Builder request = server.request(path, codes.get(index % CONTESTANTS))
                .header("Idempotency-Key", String.valueOf(index))
                .POST(HttpRequest.BodyPublishers.ofString(source(index)));
        long start = System.nanoTime();
        long number = server.insist(request).required("id").asLong();
        sendMillis.add((System.nanoTime() - start) / 1e6);
        acknowledged.put(index, number);
        return number;
    }

    /** Times the board's page until it shows this many solutions, and returns how many it shows. */
    private long watch(ContestProcess server, int enough) throws Exception {
        Pattern solution = Pattern.compile("class=\"cell solved");
        server.insist(server.request("/api/contest", server.organiser()));
        long end = System.nanoTime() + LONGEST.toNanos();
        long solved = 0;
        while (solved < enough) {
            require(System.nanoTime() - end < 0, "only " + solved + " were accepted in time");
            Thread.sleep(BETWEEN_LOOKS.toMillis());
            long start = System.nanoTime();
            String page = server.ask(server.request("/board", server.organiser()));
            boardMillis.add((System.nanoTime() - start) / 1e6);
            long now = solution.matcher(page).results().count();
            if (now / 100 > solved / 100) {
                System.err.println(now + " of " + ALL + " judged");
            }
            solved = now;
        }
        return solved;
    }

    private void check(ContestProcess server, List<String> codes) throws Exception {
        for (int number = 0; number < CONTESTANTS; number++) {
            JsonNode history = server.insist(server.request("/api/submissions", codes.get(number)))
                    .required("submissions");
            require(history.size() == LABELS.size(), "c" + number + " has " + history);
            for (JsonNode entry : history) {
                int index = LABELS.indexOf(entry.path("problem").asText()) * CONTESTANTS + number;
                require(
                        Objects.equals(acknowledged.get(index), entry.path("id").asLong()),
                        "no receipt was given for " + entry);
                require(entry.path("verdict").asText().equals("AC"), "not accepted: " + entry);
            }
        }
        List<String> tries = server.insist(server.request("/api/scoreboard", server.organiser()))
                .findValuesAsText("num_judged");
        require(tries.equals(Collections.nCopies(ALL, "1")), "the board doesn't count each once");
        System.out.println(ALL + " submissions of " + CONTESTANTS + " contestants: none lost, none counted twice");
    }

    private double grade() throws Exception {
        double millis = PairedTiming.millis(
                () -> scratch.watch(LAUNCHER, "grade", "class", "--problem", "./light", "--out", "out"));
        scratch.checkFullMarks("out", ALL);
        return millis;
    }

    private String source(int index) {
        return program.replace("search", "search" + index);
    }

    private static void crash(ContestProcess server, String state) throws Exception {
        server.crash();
        System.out.println("Killed with " + state);
    }

    private static HttpRequest.Builder form(ContestProcess server, String path, String fields) {
        return server.request(path, server.organiser())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(fields));
    }

    private static void print(String measure, List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        int count = sorted.size();
        System.out.printf(
                Locale.ROOT,
                "%s, %d times: median %.0f ms, 95th percentile %.0f ms, longest %.0f ms%n",
                measure,
                count,
                sorted.get(count / 2),
                sorted.get(count * 95 / 100),
                sorted.get(count - 1));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
