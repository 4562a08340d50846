package org.tilejudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Layout;
import org.tilejudge.puzzle.BoardGenerator;
import org.tilejudge.support.BundledFiles;

/** {@code grade} on classes of light submissions, against {@code javac} and a JVM for each test on the same cores. */
final class ClassBenchmark {
    private static final int TESTS = 20;
    private static final int SMALL = 100;
    private static final int LARGE = 1000;

    private final ScratchFolder desk;
    private final List<String> inputs = new ArrayList<>();

    private ClassBenchmark(ScratchFolder desk) {
        this.desk = desk;
    }

    static void run() throws Exception {
        try (ScratchFolder desk = new ScratchFolder()) {
            ClassBenchmark benchmark = new ClassBenchmark(desk);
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
            desk.write("tests/" + inputs.size() + ".in", inputs.get(inputs.size() - 1));
        }
        String program = new String(BundledFiles.read("org/tilejudge/bench/HashMapBfs.java.txt"), UTF_8);
        for (int size : List.of(SMALL, LARGE)) {
            for (int student = 0; student < size; student++) {
                desk.write(folder(size, student) + "/Main.java", program.replace("search", "search" + student));
            }
        }
        // Fills the launcher's and the judge's own caches, which a user does once.
        desk.run("", Path.of("tilejudge"), "judge", folder(SMALL, 0), "--tests", "tests");
    }

    private double grade(int size, String what) throws Exception {
        long start = System.nanoTime();
        Optional<String> peak =
                desk.watch(Path.of("tilejudge"), "grade", "class" + size, "--tests", "tests", "--out", "out" + size);
        double millis = (System.nanoTime() - start) / 1e6;
        if (Files.readAllLines(desk.file("out" + size + "/grades.csv")).stream()
                        .filter(row -> row.contains(",100,AC,"))
                        .count()
                != size) {
            throw new IllegalStateException("not all " + size + " have full marks");
        }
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
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("the usual way")
                .setInitialMax(SMALL)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(10_000)
                .setConsumer(new DelegatingProgressBarConsumer(System.err::println, 79))
                .build()) {
            List<Callable<ProgressBar>> students = IntStream.range(0, SMALL)
                    .<Callable<ProgressBar>>mapToObj(student -> () -> {
                        desk.jdk("", "javac", folder(SMALL, student) + "/Main.java");
                        for (String input : inputs) {
                            desk.jdk(input, "java", "-cp", folder(SMALL, student), "Main");
                        }
                        return bar.step();
                    })
                    .toList();
            for (Future<ProgressBar> done : cores.invokeAll(students)) {
                done.get();
            }
        } finally {
            cores.shutdown();
        }
    }

    private static String folder(int size, int student) {
        return "class" + size + "/s" + student;
    }
}
