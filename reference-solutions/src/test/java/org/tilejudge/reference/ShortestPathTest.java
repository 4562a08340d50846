package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Solver;

class ShortestPathTest {

    static Stream<Solver> optimalSolvers() {
        return Stream.of(new BfsSolver(), new IddfsPlusSolver());
    }

    @ParameterizedTest
    @MethodSource("optimalSolvers")
    void findsAShortestPathAtEveryDistanceFromEachKindOfGoal(Solver solver) {
        for (String goal : Oracle.THREE_KINDS_OF_GOAL) {
            Oracle oracle = Oracle.of(goal);
            for (Board start : oracle.upTo(31, 1)) {
                assertThat(oracle.excess(solver, start))
                        .as("%s to %s", start, goal)
                        .isZero();
            }
        }
    }
}
