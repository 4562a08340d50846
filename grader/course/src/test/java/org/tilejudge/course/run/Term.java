package org.tilejudge.course.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.course.Notice;
import org.tilejudge.course.grading.Gradebook;
import org.tilejudge.course.sheet.Sheet;
import org.tilejudge.judge.BadInputException;
import org.tilejudge.judge.Effort;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Job;
import org.tilejudge.judge.Judge;
import org.tilejudge.judge.Result;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.TestResult;
import org.tilejudge.judge.Verdict;
import org.tilejudge.support.Progress;
import org.tilejudge.support.Texts;

/** An instructor's files and their report folder, with a judge that reads each submission's score from its text. */
final class Term {
    static final String ASSIGNMENT = """
            schema: 1
            title: Lab
            late: {due: 2027-01-15 23:59, percent-per-day: 10}
            parts:
              code: {points: 100, problem: ./sum}
            """;

    static final String NO_COMPILE = "// no compile";

    final AtomicInteger judged = new AtomicInteger();
    final Queue<String> inOrder = new ConcurrentLinkedQueue<>();
    int jobs = 2;
    GradingOptions.EarlierDownloads earlier = GradingOptions.EarlierDownloads.KEEP;
    private final Path folder;
    private final Map<String, List<Path>> sheets = new HashMap<>();

    Term(Path folder) {
        this.folder = folder;
        write("sum/1.in", "1 2");
        write("sum/1.ans", "3");
        write("assignment.yaml", ASSIGNMENT);
    }

    /** Returns a source that earns this many of a hundred points. */
    static String earning(int percent) {
        return "// " + percent;
    }

    Term write(String path, String text) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a sheet, to be given as {@code roster}, {@code marks}, {@code late}, {@code canvas} or {@code moodle}. */
    Term sheet(String option, String text) {
        List<Path> files = sheets.computeIfAbsent(option, first -> new ArrayList<>());
        if (!option.equals("marks")) {
            files.clear();
        }
        String name = option + "-" + (files.size() + 1) + ".csv";
        files.add(folder.resolve(name));
        return write(name, text);
    }

    GradingRun open(String... downloads) {
        Function<String, Path> only =
                option -> sheets.containsKey(option) ? sheets.get(option).get(0) : null;
        GradingOptions usual = GradingOptions.of(folder, folder.resolve("out"));
        return GradingRun.open(new GradingOptions(
                Stream.of(downloads).map(folder::resolve).toList(),
                usual.out(),
                earlier,
                folder.resolve("assignment.yaml"),
                usual.problem(),
                List.of(),
                null,
                new GradingOptions.Sheets(
                        only.apply("roster"),
                        sheets.getOrDefault("marks", List.of()),
                        only.apply("late"),
                        only.apply("canvas"),
                        only.apply("moodle"),
                        null,
                        UTF_8),
                usual.reading(),
                new GradingOptions.Judging(ScoreReader::new, Sandbox.JVM, jobs),
                usual.language(),
                List.of()));
    }

    Gradebook grade(String... downloads) {
        try (GradingRun run = open(downloads)) {
            return run.grade(GradingRequest.WHOLE_CLASS, Progress.NONE);
        }
    }

    Sheet written(String name) {
        return Sheet.read(folder.resolve("out").resolve(name), UTF_8);
    }

    /** Returns a column of a sheet in the report folder. */
    List<String> cells(String name, String column) {
        Sheet sheet = written(name);
        return sheet.rows().stream()
                .map(row -> row.cell(sheet.column(column)).orElse(""))
                .toList();
    }

    /** Writes each student's id and points, or their status where they have none. */
    static String points(Gradebook book) {
        return book.grades().stream()
                .map(grade -> grade.student().id() + "=" + Objects.toString(grade.points(), Texts.word(grade.status())))
                .collect(joining(" "));
    }

    static List<String> notices(Gradebook book, Notice.Kind kind) {
        return book.notices().stream()
                .filter(notice -> notice.kind() == kind)
                .map(notice -> notice.message().english())
                .toList();
    }

    private static Result uncompiled() {
        return new Result(
                Verdict.CE,
                0,
                Isolation.JVM,
                "cannot find symbol",
                null,
                List.of(),
                List.of(),
                List.of(),
                "",
                null,
                List.of());
    }

    private final class ScoreReader implements Judge {
        @Override
        public Result judge(Job job, Consumer<TestResult> onTest) {
            judged.incrementAndGet();
            String source = job.submission().sources().values().iterator().next();
            inOrder.add(source);
            Verdict failure = source.contains("slow") ? Verdict.TLE : Verdict.WA;
            if (source.contains("disk")) {
                throw BadInputException.unusable("tmp", new IOException("No space left on device"));
            }
            if (source.equals(NO_COMPILE)) {
                return uncompiled();
            }
            int percent =
                    Integer.parseInt(source.lines().findFirst().orElseThrow().substring("// ".length()));
            List<TestResult> tests = IntStream.range(0, 100)
                    .mapToObj(number -> new TestResult(
                            "1",
                            number < percent ? Verdict.AC : failure,
                            0,
                            Duration.ZERO,
                            Size.mib(1),
                            "",
                            null,
                            null,
                            "",
                            String.valueOf(number),
                            "",
                            Effort.UNKNOWN))
                    .toList();
            return new Result(
                    percent == 100 ? Verdict.AC : failure,
                    0,
                    Isolation.JVM,
                    "",
                    "Main",
                    List.of(),
                    tests,
                    List.of(),
                    "",
                    null,
                    List.of());
        }

        @Override
        public void close() {}
    }
}
