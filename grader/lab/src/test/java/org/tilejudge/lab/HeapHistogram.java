package org.tilejudge.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javax.management.JMException;
import javax.management.ObjectName;
import javax.tools.ToolProvider;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;
import org.tilejudge.formats.Layout;
import org.tilejudge.judge.reference.LoadedReferences;
import org.tilejudge.judge.submission.References;

/**
 * A second opinion on live memory that shares no code with the lab's: class histograms of a plain JVM, taken from a
 * reference's listener at even distances through its search, at its last node, and where it replaces a table.
 */
public final class HeapHistogram implements SearchListener {
    private static final int HISTOGRAMS = 12;
    /** The statements, between two nodes, at which a new table is there and the old one is not yet dropped. */
    private static final Map<String, String> SHORT_PEAKS =
            Map.of("BestDepths.java", "for (int old = 0;", "BloomFailures.java", "if (young.size() >");

    private static final AtomicLong PEAK = new AtomicLong();

    private final AtomicLong nodes = new AtomicLong();

    private final long allNodes;

    private HeapHistogram(long allNodes) {
        this.allNodes = allNodes;
    }

    /** Returns the most that a histogram found for each reference, in bytes. */
    static List<Long> peaks(Board board, List<String> references, Path scratch)
            throws IOException, InterruptedException {
        markShortPeaks(scratch);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-cp",
                scratch + File.pathSeparator + System.getProperty("java.class.path"),
                HeapHistogram.class.getName(),
                Layout.compact(board)));
        command.addAll(references);
        Process jvm = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String peaks = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertThat(jvm.waitFor()).isZero();
        return peaks.lines().map(Long::valueOf).toList();
    }

    public static void main(String[] arguments) {
        Board board = Board.parse(arguments[0]);
        Board goal = Board.parse("123456780");
        liveBytes();
        for (String name : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            HeapHistogram counter = new HeapHistogram(0);
            LoadedReferences.solver(name).solve(board, goal, counter);
            HeapHistogram sampler = new HeapHistogram(counter.nodes.get());
            Solver solver = LoadedReferences.solver(name);
            long baseline = liveBytes();
            PEAK.set(0);
            solver.solve(board, goal, sampler);
            System.out.println(PEAK.get() - baseline);
        }
    }

    @Override
    public void generated(Supplier<Board> board, int depth, int f) {
        long left = allNodes - nodes.incrementAndGet();
        if (left >= 0 && left % Math.max(1, allNodes / HISTOGRAMS) == 0) {
            take();
        }
    }

    public static void take() {
        PEAK.accumulateAndGet(liveBytes(), Math::max);
    }

    /** Compiles copies of the references' classes that take a histogram at their short peaks. */
    private static void markShortPeaks(Path scratch) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", scratch.toString()));
        for (Map.Entry<String, String> peak : SHORT_PEAKS.entrySet()) {
            String source = References.sources().get(peak.getKey());
            assertThat(source).contains(peak.getValue());
            String marked =
                    source.replace(peak.getValue(), HeapHistogram.class.getName() + ".take();" + peak.getValue());
            arguments.add(
                    Files.writeString(scratch.resolve(peak.getKey()), marked).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    /** A histogram ends with its total. */
    private static long liveBytes() {
        try {
            String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            return Long.parseLong(
                    histogram.substring(histogram.lastIndexOf(' ')).strip());
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }
}
