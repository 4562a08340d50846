package org.tilejudge.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Limits;
import org.tilejudge.judge.ProvidedCode;
import org.tilejudge.judge.Sandbox;
import org.tilejudge.judge.Size;
import org.tilejudge.judge.Submission;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.submission.References;
import org.tilejudge.message.InputException;
import org.tilejudge.puzzle.Distances;
import org.tilejudge.puzzle.Layers;
import org.tilejudge.support.Progress;

class CertifierTest {

    @AutoClose
    private static final BatchJudge LAB = Labs.lab();

    private static Certificate certify(Certifier certifier, Submission submission) {
        AtomicInteger done = new AtomicInteger();
        Certificate certificate = certifier.certify(LAB.solver(submission, null), done::addAndGet);
        assertThat(done).hasValue(certifier.size());
        return certificate;
    }

    @Test
    @Tag("slow")
    void theTableIsOptimalOnEveryBoard() {
        Certificate certificate = certify(Certifier.everyBoard(Labs.CORNER), References.named("table"));
        assertThat(certificate.boards()).isEqualTo(181_440);
        assertThat(certificate.byExcess()).isEqualTo(Map.of(0, 181_440));
        assertThat(certificate.unreachableBoards()).isEqualTo(100);
        assertThat(certificate.wrongCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "iddfs+", "bidirectional", "astar", "idastar"})
    @Tag("slow")
    void optimalReferencesAreOptimalOnASample(String name) {
        Certificate certificate = certify(Certifier.sample(Labs.RING, 62), References.named(name));
        assertThat(certificate.optimalCount()).isEqualTo(62);
        assertThat(certificate.wrongCount()).isZero();
    }

    @Test
    void aSampleIsEvenAsFarAsTheLayersAllow() {
        Distances distances = Distances.to(Labs.CORNER);
        Map<Integer, Long> counts = Layers.evenly(Labs.CORNER, 1 + 2 + 4 + 28 * 5 + 2, 1).stream()
                .collect(Collectors.groupingBy(board -> distances.from(board).orElseThrow(), Collectors.counting()));
        assertThat(counts)
                .hasSize(32)
                .containsEntry(0, 1L)
                .containsEntry(3, 5L)
                .containsEntry(30, 5L)
                .containsEntry(31, 2L);
        assertThat(Layers.evenly(Labs.CORNER, 4, 1))
                .extracting(board -> distances.from(board).orElseThrow())
                .containsExactly(4, 12, 20, 28);
        assertThat(Layers.evenly(Labs.SIX, Integer.MAX_VALUE, 1)).hasSize(360).doesNotHaveDuplicates();
    }

    @Test
    void aSolverLosesOnlyTheBoardsThatItHangsOrCrashesOn() throws IOException {
        Submission moody = Labs.bfsAfter("""
                System.out.println("debug text does no harm here");
                switch (start.toString()) {
                    case "1 2 3/4 0 5" -> { while (start != null) {} }
                    case "1 2 0/4 5 3" -> throw new IllegalStateException();
                    case "1 2 3/0 4 5" -> System.exit(0);
                    case "1 0 3/4 2 5" -> kept.add(new long[1 << 28]);
                    case "1 0 2/4 5 3" -> { return Optional.empty(); }
                    case "0 2 3/1 4 5" -> {
                        return Optional.of(List.of(Move.RIGHT, Move.LEFT, Move.DOWN, Move.RIGHT, Move.RIGHT));
                    }
                    default -> {}
                }""");
        try (BatchJudge brief =
                new BatchJudge(Sandbox.AUTO, Limits.DEFAULT.withTime(Duration.ofMillis(300)), ProvidedCode.NONE)) {
            Certificate certificate = Certifier.everyBoard(Labs.SIX).certify(brief.solver(moody, null), Progress.NONE);
            assertThat(certificate.lost())
                    .isEqualTo(Map.of(Verdict.TLE, 1, Verdict.RE, 2, Verdict.MLE, 1, Verdict.WA, 1));
            assertThat(certificate.byExcess()).isEqualTo(Map.of(0, 354, 2, 1));
            assertThat(certificate.smallestLost().board()).isEqualTo(Board.parse("120/453"));
            assertThat(certificate.worst()).isEqualTo(new Certificate.LongPath(Board.parse("023/145"), 3, 5));
        }
    }

    @Test
    void theLimitsHoldForEachBoardAndNotForAll() throws IOException {
        Submission steady =
                Labs.bfsAfter("kept.add(new byte[4 << 20]); for (long end = System.nanoTime() + 30_000_000; "
                        + "System.nanoTime() < end; ) {}");
        try (BatchJudge brief = new BatchJudge(
                Sandbox.AUTO,
                Limits.DEFAULT.withTime(Duration.ofMillis(300)).withMemory(Size.mib(64)),
                ProvidedCode.NONE)) {
            assertThat(Certifier.sample(Labs.SIX, 30)
                            .certify(brief.solver(steady, null), Progress.NONE)
                            .optimalCount())
                    .isEqualTo(30);
        }
    }

    @Test
    void aSubmissionWithoutASolverIsRefused() {
        assertThatThrownBy(() -> LAB.solver(Labs.heuristic("0"), null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no class implements org.tilejudge.api.Solver");
    }
}
