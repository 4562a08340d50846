package org.tilejudge.judge.internal.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.internal.bytecode.CountingJdk;
import org.tilejudge.worker.ChildMain;

/**
 * How a child is started.
 *
 * @param role its first argument
 * @param files what it reads, beside the JDK and its jar
 */
record Jvm(String role, Size heap, List<String> options, List<Path> files) {

    static final Path HOME = Path.of(System.getProperty("java.home"));
    static final String PROGRAM = HOME.resolve("bin").resolve("java").toString();

    /** With {@code ExitOnOutOfMemoryError}, the JVM's status when its heap has run out. */
    static final int OUT_OF_MEMORY_STATUS = 3;

    private static final List<String> COMMON = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseSerialGC",
            // Ends the JVM even where the error is caught.
            "-XX:+ExitOnOutOfMemoryError",
            // Stdout carries our messages.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US");

    static Jvm compiler() {
        return new Jvm(
                ChildMain.COMPILER,
                Size.mib(512),
                List.of("-Xms128m", "-Xss16m", "-XX:TieredStopAtLevel=1"),
                List.of());
    }

    /** The heap is the limit, a survivor space that is always empty, and the worker's own share. */
    static Jvm worker(Size limit) {
        return worker(limit, Math.min(8, Runtime.getRuntime().availableProcessors()));
    }

    private static Jvm worker(Size limit, int cores) {
        Size heap = new Size(limit.bytes() / 16 * 17 + Size.mib(2).bytes());
        return new Jvm(
                ChildMain.WORKER,
                heap,
                List.of(
                        "-Xms" + kib(heap.bytes()),
                        "-Xmn" + kib(limit.bytes() / 8),
                        // A full collection leaves no dead objects in place, and small buffers keep the heap's figures
                        // fine.
                        "-XX:MarkSweepDeadRatio=0",
                        "-XX:TLABSize=32k",
                        "-Xss64m",
                        // Otherwise an overflow has the JVM search the whole stack, for seconds.
                        "-XX:StackReservedPages=0",
                        "-XX:MaxJavaStackTraceDepth=256",
                        "-XX:-OmitStackTraceInFastThrow",
                        // Without these, a long loop over an int keeps the supervisor waiting.
                        "-XX:+UseCountedLoopSafepoints",
                        "-XX:LoopStripMiningIter=1000",
                        // A compiler thread that ended would take its clock along, and its time would look like the
                        // submission's.
                        "-XX:CICompilerCount=2",
                        "-XX:-UseDynamicNumberOfCompilerThreads",
                        // With the usual tenth of these, a fifth of a worker's start goes to compiling what it
                        // never runs again.
                        "-XX:Tier3InvocationThreshold=2000",
                        "-XX:Tier3MinInvocationThreshold=1000",
                        "-XX:Tier3CompileThreshold=10000",
                        "-XX:MetaspaceSize=64m",
                        "-XX:MaxMetaspaceSize=256m",
                        // The same with and without bubblewrap, and within the limit on threads on any machine.
                        "-XX:-UseContainerSupport",
                        "-XX:ActiveProcessorCount=" + cores,
                        "-D" + ChildMain.MEMORY_LIMIT + "=" + limit.bytes(),
                        // With less, CompletableFuture starts a thread for every task.
                        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=" + Math.max(2, cores - 1),
                        "-Djava.awt.headless=true",
                        // The test's folder, for an instructor's unit tests too.
                        "-Djava.io.tmpdir=.",
                        "-DONLINE_JUDGE=true"),
                List.of());
    }

    /**
     * The same heap, but most of it young, so that a search's garbage costs few collections. It holds less than the
     * limit. So whatever fits has kept to the limit, and whatever doesn't must be run again in a {@link #worker}.
     */
    static Jvm largeYoung(Size limit) {
        return worker(limit)
                .with(
                        ChildMain.WORKER,
                        List.of(
                                "-Xmn" + kib(limit.bytes() / 8 * 5),
                                "-XX:+UseTransparentHugePages",
                                // With more, the old space would be collected again and again.
                                "-D" + ChildMain.MOST_KEPT + "=" + limit.bytes() / 3));
    }

    /** A short run is over before the optimising compiler would pay for itself. */
    Jvm withQuickCompiler() {
        return with(role, List.of("-XX:TieredStopAtLevel=1"));
    }

    /** The kit measures objects through their fields, those of the JDK's collections too. */
    Jvm withJUnit() {
        return with(
                ChildMain.TESTER,
                Stream.of("lang", "math", "util", "util.concurrent", "util.concurrent.atomic")
                        .map(name -> "--add-opens=java.base/java." + name + "=ALL-UNNAMED")
                        .toList());
    }

    /** Measuring live memory takes thousands of young collections, each of which fills the young space first. */
    static Jvm measurer(Size limit) {
        return worker(limit).with(ChildMain.WORKER, List.of("-Xmn2m", "-XX:TLABSize=4k", "-XX:-ResizeTLAB"));
    }

    static Jvm counter(Size limit, Path patch) {
        // A program that asks sees the same machine everywhere.
        Jvm worker = worker(limit, 2);
        List<String> options = new ArrayList<>(worker.options());
        options.add("--patch-module=java.base=" + patch);
        CountingJdk.ADDED_PACKAGES.forEach(name -> options.add("--add-exports=java.base/" + name + "=ALL-UNNAMED"));
        options.addAll(List.of(
                // These two replace whole calls, steps and all.
                "-XX:-OptimizeStringConcat",
                "-XX:-EliminateAutoBox",
                // Counting makes each method about twice as long, and that shouldn't change what is inlined.
                "-XX:MaxInlineSize=70",
                "-XX:FreqInlineSize=650",
                "-XX:C1MaxInlineSize=50",
                "-XX:-DontCompileHugeMethods"));
        return new Jvm(ChildMain.COUNTER, worker.heap(), options, List.of(patch));
    }

    List<String> command(Path jar, List<String> more) {
        List<String> command = new ArrayList<>(List.of(PROGRAM));
        command.addAll(COMMON);
        command.add("-Xmx" + kib(heap.bytes()));
        command.addAll(options);
        command.addAll(more);
        command.addAll(List.of("-jar", jar.toString(), role));
        return command;
    }

    /** Of two options for one setting, the later holds. */
    private Jvm with(String otherRole, List<String> more) {
        return new Jvm(
                otherRole, heap, Stream.concat(options.stream(), more.stream()).toList(), files);
    }

    private static String kib(long bytes) {
        return bytes / 1024 + "k";
    }
}
