package org.tilejudge.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;
import org.tilejudge.formats.Puzzle;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchMemoryMeter;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.submission.References;

class LiveMemoryTest {
    private static final Board FARTHEST = Board.parse("867254301");
    private static final double MIB = 1 << 20;

    @AutoClose
    private static final BatchJudge LAB = Labs.lab();

    @TempDir
    Path scratch;

    @Test
    @Tag("slow")
    void theArticlesSearchesAgreeWithAHeapHistogram() throws IOException, InterruptedException {
        assertAgreement(FARTHEST, List.of("bfs", "iddfs+", "beam"), List.of(256));
    }

    @Test
    @Tag("exhaustive")
    void everyReferenceAgreesWithAHeapHistogramWhateverTheLimit() throws IOException, InterruptedException {
        assertAgreement(Board.parse("617802354"), References.names(), List.of(16, 256, 2048));
    }

    /** Each keeps what it says beside a search of one move. A node of a LinkedList takes 24 bytes. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | for (int i = 0; i < 200_000; i++) kept = new ArrayList<>(List.of(new int[100]));",
                "3 | kept.add(new byte[3 << 20]); kept.clear();",
                "3 | kept = new LinkedList<>(); while (kept.size() < 1 << 17) kept.add(null); kept.clear();",
                "2 | class Table { static long[] all = new long[1 << 18]; } Table.all[1] = 1;",
                "1 | Thread t = new Thread(() -> new BitSet(1 << 23).set(1)); t.start(); while (t.isAlive()) {}",
                "0 | new Scanner(String.format(\"%,d\", 1)).nextInt();"
            })
    void garbageIsLeftOutAndAShortPeakIsSeen(double mebibytes, String statements) throws IOException {
        BatchProgram solver = LAB.solver(Labs.bfsAfter(statements), null);

        assertThat(measure(solver, Board.parse("123456708"))).isCloseTo(mebibytes, within(tolerance(mebibytes)));
    }

    @Test
    void aWrongAnswerHasNoFigure() throws IOException {
        BatchProgram solver = LAB.solver(Labs.bfsAfter("if (start != null) return Optional.empty();"), null);

        try (BatchMemoryMeter meter = solver.openMeasuring(Labs.CORNER)) {
            assertThat(meter.on(FARTHEST)).isEmpty();
        }
    }

    @Test
    void thePatternSearchHasTheSizeOfItsOwnDatabases() {
        Solution small = Solution.byPatterns(new Puzzle(Board.parse("12/03"), Board.parse("12/30")));

        // One table of three tiles, at four bits a tile.
        assertThat(small.memory().bytes()).isEqualTo(1 << 12);
    }

    private void assertAgreement(Board board, List<String> references, List<Integer> limits)
            throws IOException, InterruptedException {
        List<Long> peaks = HeapHistogram.peaks(board, references, scratch);
        for (int limit : limits) {
            try (BatchJudge lab =
                    new BatchJudge(Sandbox.AUTO, Limits.DEFAULT.withMemory(Size.mib(limit)), ProvidedCode.NONE)) {
                for (int number = 0; number < references.size(); number++) {
                    double peak = peaks.get(number) / MIB;
                    assertThat(measure(lab.solver(References.named(references.get(number)), null), board))
                            .as("%s under %d MiB", references.get(number), limit)
                            .isCloseTo(peak, within(tolerance(peak)));
                }
            }
        }
    }

    private static double measure(BatchProgram solver, Board board) {
        try (BatchMemoryMeter meter = solver.openMeasuring(Labs.CORNER)) {
            return meter.on(board).orElseThrow().inMib();
        }
    }

    private static double tolerance(double mebibytes) {
        return Math.max(0.25, 0.1 * mebibytes);
    }
}
