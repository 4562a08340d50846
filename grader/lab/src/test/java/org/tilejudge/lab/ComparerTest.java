package org.tilejudge.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tilejudge.judge.Verdict;
import org.tilejudge.judge.batch.BatchJudge;
import org.tilejudge.judge.batch.BatchProgram;
import org.tilejudge.judge.submission.References;
import org.tilejudge.support.Progress;

class ComparerTest {

    @AutoClose
    private static final BatchJudge LAB = Labs.lab();

    @Test
    @Tag("slow")
    void rememberingFailuresSavesAboutTwoThirdsOfTheNodes() {
        List<BatchProgram> solvers = Stream.of("iddfs", "iddfs+")
                .map(name -> LAB.solver(References.named(name), null))
                .toList();
        List<Comparison.Row> rows = new Comparer(Labs.CORNER, List.of(22), 20, 1)
                .compare(solvers, Progress.NONE)
                .rows();
        assertThat(rows).extracting(Comparison.Row::optimalCount).containsExactly(20, 20);
        assertThat(rows)
                .allSatisfy(row -> assertThat(row.means().steps())
                        .isGreaterThan(10 * row.means().generated()));
        assertThat(1 - rows.get(1).means().generated() / rows.get(0).means().generated())
                .isCloseTo(0.68, within(0.03));
    }

    @Test
    @Tag("slow")
    void aSolverPastALimitGetsNoFartherBoardsAndOneThatReportsNothingIsObserved() throws IOException {
        BatchProgram greedy = LAB.solver(Labs.bfsAfter("if (start.blank() == 0) kept.add(new long[1 << 28]);"), null);
        AtomicInteger done = new AtomicInteger();
        Comparer comparer = new Comparer(Labs.SIX, List.of(9, 1, 3), 50, 1);
        Comparison comparison = comparer.compare(List.of(greedy, greedy), done::addAndGet);
        assertThat(comparison.solvers()).containsExactly("MySolver.java", "MySolver.java (2)");
        assertThat(comparison.distances()).containsExactly(1, 3, 9);
        assertThat(comparison.rows().get(0).means().length()).isEqualTo(1);
        assertThat(comparison.rows().get(0).means().expanded()).isEqualTo(1);
        assertThat(comparison.rows().get(1).failure().verdict()).isEqualTo(Verdict.MLE);
        assertThat(comparison.rows().get(2).boards()).isZero();
        assertThat(done).hasValue(2 * comparer.size());
    }
}
