package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilejudge.judge.Fixtures;
import org.tilejudge.judge.Isolation;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.bytecode.CompiledClasses;
import org.tilejudge.judge.internal.bytecode.UnusableClassException;
import org.tilejudge.worker.wire.Budget;
import org.tilejudge.worker.wire.RunRequest;
import org.tilejudge.worker.wire.SubmissionCode;
import org.tilejudge.worker.wire.Task;

/** Runs guarded programs in workers, with no problem or checker around them. */
final class GuardedWorkers implements AutoCloseable {

    static final Size MEMORY = Size.mib(64);
    static final Budget BUDGET =
            new Budget(Duration.ofSeconds(20), Duration.ofSeconds(20), MEMORY.bytes(), 1 << 16, 64, Budget.ANY_STEPS);

    final WorkerCache cache = WorkerCache.open();
    final WorkerProcesses processes;

    GuardedWorkers() throws IOException {
        this("JVM".equals(System.getProperty("tilejudge.sandbox")) ? Isolation.JVM : Isolation.OS);
    }

    GuardedWorkers(Isolation wanted) throws IOException {
        processes = new WorkerProcesses(cache, wanted);
    }

    /** Compiles and guards the source of a class Main, which has these data files beside it. */
    static SubmissionCode code(String source, Map<String, String> data, Path scratch)
            throws IOException, UnusableClassException {
        Map<String, ByteBuffer> classes = new TreeMap<>();
        Fixtures.compile(source, Files.createTempDirectory(scratch, "classes"))
                .forEach((file, bytes) -> classes.put(file, ByteBuffer.wrap(bytes)));
        return new SubmissionCode(
                "Main", new CompiledClasses(classes).guard("Main").classes(), bytes(data));
    }

    /** Returns the source of a program that lies beside these tests. */
    static String sample(String name) throws IOException {
        try (InputStream source = GuardedWorkers.class.getResourceAsStream(name + ".java.txt")) {
            return new String(source.readAllBytes(), UTF_8);
        }
    }

    /** Returns what the program prints with no judge, in a folder that holds its classes and these files. */
    static String underPlainJava(String source, Map<String, String> data, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "plain");
        Fixtures.compile(source, folder);
        for (Map.Entry<String, String> file : data.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Process java = new ProcessBuilder(
                        Jvm.HOME.resolve("bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.language=en",
                        "-Djava.awt.headless=true",
                        "-cp",
                        ".",
                        "Main")
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        java.getOutputStream().close();
        return new String(java.getInputStream().readAllBytes(), UTF_8);
    }

    static Map<String, ByteBuffer> bytes(Map<String, String> texts) {
        Map<String, ByteBuffer> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, UTF_8.encode(text)));
        return files;
    }

    static RunRequest call(String input, Task.Main.Stdin stdin, String... arguments) {
        return new RunRequest(new Task.Main(UTF_8.encode(input), stdin, List.of(arguments), Map.of(), ""), BUDGET);
    }

    WorkerSession open(SubmissionCode code) {
        return new WorkerSession(processes, WorkerKind.EXACT, null, code, MEMORY);
    }

    @Override
    public void close() {
        processes.close();
        cache.close();
    }
}
