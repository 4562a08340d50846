package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;

class DeepeningTest {

    private static final Board START = Board.parse("283164705");
    private static final Board GOAL = Board.parse("123804765");

    @Test
    void dlsThatIsCutOffSaysSoAndDoesNotClaimUnreachable() {
        assertThatIllegalStateException()
                .isThrownBy(() -> new DlsSolver(4).solve(START, GOAL))
                .withMessageStartingWith("dls was cut off at 4 moves although the goal can be reached");
        assertThat(new DlsSolver(5).solve(START, GOAL).orElseThrow()).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1_001, Integer.MAX_VALUE})
    void dlsRefusesALimitThatIsNegativeOrTooDeepForTheStack(int limit) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new DlsSolver(limit))
                .withMessage("dls takes a limit of 0 to 1000 moves, not " + limit);
    }

    @ParameterizedTest
    @CsvSource({"123456780, 31", "1234/5670, 36", "123/450, 21", "12/30, 6", "1230/, 3"})
    void theDefaultLimitOfDlsReachesTheFarthestBoard(String goal, int farthest) {
        Oracle oracle = Oracle.of(goal);

        assertThat(oracle.excess(new DlsSolver(), oracle.at(farthest, 1).get(0)))
                .isNotNegative();
    }

    @Test
    void noBoardIsOnThePathTwice() {
        // The twelve boards of 2x2 form a ring, and the goal is one move away on the side that is tried last.
        Oracle oracle = Oracle.of("12/30");

        assertThat(oracle.excess(new DlsSolver(), Board.parse("12/03"))).isEqualTo(10);
    }

    @Test
    void eachRoundStartsAgainFromTheRootAndTheLimitIsNoPruning() {
        assertThat(Recorder.eventsOf(new IddfsPlusSolver(), "12/03", "12/30"))
                .containsExactly(
                        "round 0",
                        "generated 1203:0:0",
                        "round 1",
                        "generated 1203:0:0",
                        "expanded 1203:0",
                        "generated 0213:1:1",
                        "generated 1230:1:1");
    }

    @Test
    void idaStarPrunesOverTheBoundAndRaisesItToTheLowestItPruned() {
        Solver blind = new IdaStarSolver((board, goal) -> 0);

        assertThat(Recorder.eventsOf(blind, "10/", "01/"))
                .containsExactly(
                        "round 0",
                        "generated 10:0:0",
                        "expanded 10:0",
                        "generated 01:1:1",
                        "pruned 01:1",
                        "round 1",
                        "generated 10:0:0",
                        "expanded 10:0",
                        "generated 01:1:1");
    }

    @Test
    void rememberingFailuresSavesAboutTwoThirdsOfTheNodesAtDistance22() {
        Oracle oracle = Oracle.of("123456780");

        double share = (double) generated(new IddfsPlusSolver(), oracle) / generated(new IddfsSolver(), oracle);

        assertThat(share).isBetween(0.27, 0.37);
    }

    private static long generated(Solver solver, Oracle oracle) {
        long[] count = {0};
        SearchListener counter = new SearchListener() {
            @Override
            public void generated(Supplier<Board> board, int depth, int f) {
                count[0]++;
            }
        };
        oracle.at(22, 10).forEach(start -> solver.solve(start, oracle.goal(), counter));
        return count[0];
    }
}
