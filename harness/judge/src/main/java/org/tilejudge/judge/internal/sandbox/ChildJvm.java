package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.Size;
import org.tilejudge.message.Message;
import org.tilejudge.worker.wire.WireMessage;
import org.tilejudge.worker.wire.WireReader;

/** A child JVM and its pipes. One thread talks to it; any may measure or kill it. */
final class ChildJvm implements Watchdog.Watched, AutoCloseable {

    private static final int MOST_STDERR_BYTES = 2000;
    private static final int EXIT_SECONDS = 10;

    private final Process process;
    private final WireReader replies;
    private final @Nullable WorkerFolder folder;
    private volatile @Nullable ProcessHandle jvm;

    /** How a child ended. */
    record Termination(boolean ranOutOfMemory, Message description) {}

    /** Starts a child, and refuses any length in its replies above {@code mostBytes}. */
    ChildJvm(List<String> command, int mostBytes) throws IOException {
        this(command, mostBytes, null);
    }

    /** Starts a child in a folder, which is deleted with it. */
    ChildJvm(List<String> command, int mostBytes, @Nullable WorkerFolder folder) throws IOException {
        this.folder = folder;
        try {
            process = builder(command)
                    .directory(folder == null ? null : folder.path().toFile())
                    .start();
        } catch (IOException e) {
            if (folder != null) {
                folder.delete();
            }
            throw e;
        }
        replies = new WireReader(process.getInputStream(), mostBytes);
        // A JVM that was started directly may have descendants too, such as Windows's conhost.exe.
        jvm = command.get(0).equals(Jvm.PROGRAM) ? process.toHandle() : null;
    }

    static ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        // Windows can't start a process without its root.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }

    void send(WireMessage message) throws IOException {
        message.sendTo(process.getOutputStream());
    }

    <T> T receive(WireReader.Decoder<T> reply) throws IOException {
        return reply.read(replies);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public Duration cpu() {
        return jvm().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public Optional<Size> resident() {
        try (Stream<String> lines = Files.lines(Path.of("/proc", Long.toString(jvm().pid()), "status"))) {
            return lines.filter(line -> line.startsWith("VmRSS:"))
                    .map(line -> new Size(1024 * Long.parseLong(line.replaceAll("\\D", ""))))
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    /** Kills it and leaves the pipes open, so that their reader meets the end. */
    @Override
    public void kill() {
        process.toHandle().destroyForcibly();
    }

    /** Waits for a child whose pipe has broken. */
    Termination exit() {
        try {
            if (!process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS)) {
                kill();
            }
            int status = process.waitFor();
            // On Windows the stream is a FileInputStream, whose own readNBytes seeks, and a pipe can't.
            InputStream printed = new BufferedInputStream(process.getErrorStream());
            String stderr = new String(printed.readNBytes(MOST_STDERR_BYTES), UTF_8).strip();
            return new Termination(
                    status == Jvm.OUT_OF_MEMORY_STATUS && stderr.contains("OutOfMemoryError"),
                    stderr.isEmpty()
                            ? Message.of("sandbox.exit-status", status)
                            : Message.verbatim(stderr.lines().collect(joining(" "))));
        } catch (IOException e) {
            return new Termination(false, Message.of("sandbox.ended-from-outside"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Termination(false, Message.of("sandbox.interrupted"));
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
        if (folder != null) {
            folder.deleteAfter(process);
        }
    }

    /**
     * Under bubblewrap the JVM is the last descendant. Finding that means reading every process's entry, so it waits
     * until someone asks.
     */
    private ProcessHandle jvm() {
        ProcessHandle known = jvm;
        if (known == null) {
            known = process.descendants().reduce((parent, child) -> child).orElse(process.toHandle());
            jvm = known;
        }
        return known;
    }
}
