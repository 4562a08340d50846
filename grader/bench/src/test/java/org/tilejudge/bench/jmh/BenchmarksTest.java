package org.tilejudge.bench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.reference.BfsSolver;
import org.tilejudge.reference.IdaStarSolver;
import org.tilejudge.reference.TableSolver;

class BenchmarksTest {

    @Test
    void theBaselineFindsTheSamePathAsTheReference() {
        Board start = Board.parse("583016274");
        Board goal = Board.parse("123804765");

        assertThat(new StringBfs().solve(start, goal)).isEqualTo(new BfsSolver().solve(start, goal));
    }

    @Test
    void everyWorkloadOfOneSizeHoldsTheSameBoards() {
        assertThat(new Workload(50).solveWith(new IdaStarSolver()))
                .isEqualTo(new Workload(50).solveWith(new TableSolver()));
    }

    @Test
    void theSummaryComparesOnlyWhatRan() {
        assertThat(Summary.of(Map.of("stringBfs", 900.0, "bfs", 100.0, "iddfsPlus", 5.0, "table", 1.25)))
                .containsExactly(
                        "bfs is 9.00 times as fast as a BFS on strings (target: at least 8)",
                        "table takes 1.25 us a board (target: under 2)");
    }
}
