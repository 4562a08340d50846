package org.tilejudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.tilejudge.support.BundledFiles;
import org.tilejudge.support.UserFiles;

/** A temporary folder in which to run commands, as a grader without a judge would. */
final class ScratchFolder implements AutoCloseable {

    static final Path LAUNCHER = Path.of("tilejudge");
    static final String HASH_MAP_BFS = new String(BundledFiles.read("org/tilejudge/bench/HashMapBfs.java.txt"), UTF_8);

    private static final Path JDK = Path.of(System.getProperty("java.home"));

    private final Path folder = Files.createTempDirectory("tilejudge-bench");

    /** The work for one student. */
    interface Work {
        void run(int student) throws Exception;
    }

    ScratchFolder() throws IOException {}

    /** Does work for each student, on as many threads as there are cores. */
    static void forEach(int students, Work work) throws Exception {
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("the usual way")
                .setInitialMax(students)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(10_000)
                .setConsumer(new DelegatingProgressBarConsumer(System.err::println, 79))
                .build()) {
            List<Callable<ProgressBar>> all = IntStream.range(0, students)
                    .<Callable<ProgressBar>>mapToObj(student -> () -> {
                        work.run(student);
                        return bar.step();
                    })
                    .toList();
            for (Future<ProgressBar> done : cores.invokeAll(all)) {
                done.get();
            }
        } finally {
            cores.shutdown();
        }
    }

    void checkFullMarks(String report, int students) throws IOException {
        if (Files.readAllLines(file(report + "/grades.csv")).stream()
                        .filter(row -> row.contains(",graded,100,"))
                        .count()
                != students) {
            throw new IllegalStateException("not all " + students + " have full marks");
        }
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Runs one of the JDK's tools. */
    void jdk(String input, String tool, String... arguments) throws IOException, InterruptedException {
        run(input, JDK.resolve("bin").resolve(tool), arguments);
    }

    /** Runs a program, which must succeed: a failure would be timed as if it were work. */
    void run(String input, Path program, String... arguments) throws IOException, InterruptedException {
        Process process = command(program, arguments).redirectErrorStream(true).start();
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(program + " failed:\n" + output);
        }
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /**
     * Runs a program whose progress is to be seen, and returns the most that its own process had resident, if known.
     */
    Optional<String> watch(Path program, String... arguments) throws IOException, InterruptedException {
        Process process = command(program, arguments)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Optional<String> peak = Optional.empty();
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            Optional<String> before = peak;
            peak = peakOf(process).or(() -> before);
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(program + " failed");
        }
        return peak;
    }

    @Override
    public void close() {
        UserFiles.discard(folder);
    }

    ProcessBuilder command(Path program, String... arguments) {
        List<String> command = new ArrayList<>(List.of(program.toAbsolutePath().toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", JDK.toString());
        return builder;
    }

    private static Optional<String> peakOf(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MiB")
                    .findFirst();
        } catch (IOException endedOrNotLinux) {
            return Optional.empty();
        }
    }
}
