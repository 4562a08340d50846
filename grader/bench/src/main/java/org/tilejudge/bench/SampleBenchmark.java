package org.tilejudge.bench;

import static org.tilejudge.bench.ScratchFolder.LAUNCHER;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilejudge.support.UserFiles;

/** {@code grade} on the sample class: against another build, or enlarged to a hundred students. */
final class SampleBenchmark {

    private static final Path SAMPLE = Path.of("testdata/sample-class");
    private static final int ROUNDS = 3;
    private static final int STUDENTS = 100;

    private SampleBenchmark() {}

    /** Takes the checkout of the other build, whose own sample class both grade. */
    static void against(Path other) throws Exception {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Set<List<String>> grades = new HashSet<>();
            AtomicInteger runs = new AtomicInteger();
            Function<Path, PairedTiming.Lap> grading = launcher -> () -> {
                String out = "out" + runs.incrementAndGet();
                double millis = PairedTiming.millis(() -> scratch.run(
                        "",
                        launcher,
                        "grade",
                        other.toAbsolutePath().resolve(SAMPLE).toString(),
                        "--out",
                        out));
                grades.add(marks(scratch.file(out)));
                return millis;
            };
            PairedTiming.print(
                    "The sample class / the other build",
                    ROUNDS,
                    grading.apply(LAUNCHER),
                    grading.apply(other.resolve(LAUNCHER)));
            if (grades.size() > 1) {
                throw new IllegalStateException("the marks differ: " + grades);
            }
        }
    }

    /** Copies the sample's submissions in turn. No two copies are the same, so no result is reused. */
    static void enlarged() throws Exception {
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<Path> originals;
            try (Stream<Path> folders = Files.list(SAMPLE.resolve("submissions"))) {
                originals = folders.sorted().toList();
            }
            for (int student = 0; student < STUDENTS; student++) {
                for (Map.Entry<String, Path> file : UserFiles.below(originals.get(student % originals.size()))
                        .entrySet()) {
                    Path copy = scratch.file("class/s" + student + "/" + file.getKey());
                    Files.createDirectories(copy.getParent());
                    Files.copy(file.getValue(), copy);
                    if (file.getKey().endsWith(".java")) {
                        // Every line number moves, so the compiled classes differ too.
                        Files.writeString(copy, "\n".repeat(student) + Files.readString(copy));
                    }
                }
            }
            Files.copy(SAMPLE.resolve("assignment.yaml"), scratch.file("class/assignment.yaml"));
            scratch.run("", LAUNCHER, "judge", "reference:table");
            double millis = PairedTiming.millis(() -> scratch.watch(LAUNCHER, "grade", "class", "--out", "out"));
            double ofAllCores = millis * Runtime.getRuntime().availableProcessors();
            System.out.printf(Locale.ROOT, "%d students in %.1f s%n", STUDENTS, millis / 1000);
            PairedTiming.report(
                    "Their code on the tests / all cores' time",
                    charged(scratch, name -> !name.startsWith("probe")),
                    ofAllCores);
            PairedTiming.report(
                    "Their code on boards for hints / the same",
                    charged(scratch, name -> name.startsWith("probe")),
                    ofAllCores);
        }
    }

    /** Returns the points, and each part's verdict. */
    private static List<String> marks(Path report) throws IOException {
        return new ObjectMapper()
                .readTree(report.resolve("results.json").toFile())
                .get("students")
                .valueStream()
                .map(student -> student.get("id") + " " + student.get("points") + " "
                        + student.get("parts")
                                .valueStream()
                                .map(part -> part.get("verdict") + " " + part.get("points"))
                                .toList())
                .toList();
    }

    /**
     * Sums the time that was charged for some tests. A run that was watched is left out, since most of that is ours.
     */
    private static double charged(ScratchFolder scratch, Predicate<String> names) throws IOException {
        double millis = 0;
        for (Path cached : UserFiles.below(scratch.file("out/.tilejudge/cache")).values()) {
            millis += new ObjectMapper()
                    .readTree(cached.toFile())
                    .at("/result/tests")
                    .valueStream()
                    .filter(test -> !test.hasNonNull("search")
                            && names.test(test.get("name").asText()))
                    .mapToDouble(
                            test -> Duration.parse(test.get("cpu").asText()).toNanos() / 1e6)
                    .sum();
        }
        return millis;
    }
}
