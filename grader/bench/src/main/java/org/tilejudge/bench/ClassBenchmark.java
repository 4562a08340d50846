package org.tilejudge.bench;

import static org.tilejudge.bench.ScratchFolder.LAUNCHER;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.puzzle.BoardGenerator;

/** {@code grade} on classes of light submissions, against {@code javac} and a JVM for each test on the same cores. */
final class ClassBenchmark {
    private static final int TESTS = 20;
    private static final int SMALL = 100;
    private static final int LARGE = 1000;

    private final ScratchFolder scratch;
    private final List<String> inputs = new ArrayList<>();

    private ClassBenchmark(ScratchFolder scratch) {
        this.scratch = scratch;
    }

    static void run() throws Exception {
        try (ScratchFolder scratch = new ScratchFolder()) {
            ClassBenchmark benchmark = new ClassBenchmark(scratch);
            benchmark.prepare();
            double first = benchmark.grade(SMALL, "first run");
            double again = benchmark.grade(SMALL, "unchanged");
            double usual = PairedTiming.millis(benchmark::usualWay);
            double large = benchmark.grade(LARGE, "first run");
            PairedTiming.report("100 submissions / the usual way", first, usual);
            PairedTiming.report("An unchanged rerun / the first", again, first);
            PairedTiming.report("1,000 submissions / 100", large, first);
        }
    }

    private void prepare() throws Exception {
        Board goal = Board.parse("123456780");
        for (Board start : new BoardGenerator(goal, 1).sample(5, TESTS)) {
            inputs.add(Layout.compact(start) + " " + Layout.compact(goal) + "\n");
            scratch.write("tests/" + inputs.size() + ".in", inputs.get(inputs.size() - 1));
        }
        String program = ScratchFolder.HASH_MAP_BFS;
        for (int size : List.of(SMALL, LARGE)) {
            for (int student = 0; student < size; student++) {
                scratch.write(folder(size, student) + "/Main.java", program.replace("search", "search" + student));
            }
        }
        // Fills the launcher's and the judge's own caches, which a user does once.
        scratch.run("", LAUNCHER, "judge", folder(SMALL, 0), "--tests", "tests");
    }

    private double grade(int size, String what) throws Exception {
        long start = System.nanoTime();
        Optional<String> peak =
                scratch.watch(LAUNCHER, "grade", "class" + size, "--tests", "tests", "--out", "out" + size);
        double millis = (System.nanoTime() - start) / 1e6;
        scratch.checkFullMarks("out" + size, size);
        System.out.printf(
                Locale.ROOT,
                "%d submissions, %s: %.1f s, resident at most %s%n",
                size,
                what,
                millis / 1000,
                peak.orElse("unknown"));
        return millis;
    }

    private void usualWay() throws Exception {
        ScratchFolder.forEach(SMALL, student -> {
            scratch.jdk("", "javac", folder(SMALL, student) + "/Main.java");
            for (String input : inputs) {
                scratch.jdk(input, "java", "-cp", folder(SMALL, student), "Main");
            }
        });
    }

    private static String folder(int size, int student) {
        return "class" + size + "/s" + student;
    }
}
