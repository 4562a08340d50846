package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;

class PaperSolverTest {

    private static final String GOAL = "123804765";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "283164705:1:24",
                "283104765:2:17",
                "283164750:2:30",
                "283014765:3:18",
                "203184765:3:18",
                "283140765:3:26",
                "083214765:4:19",
                "283714065:4:24",
                "023184765:4:14",
                "230184765:4:21",
                "123084765:5:10",
                "123804765:6:6"
            })
    void makesEachNodeOfThePapersFigure(String boardDepthAndF) {
        assertThat(Recorder.eventsOf(new PaperSolver(), "283164705", GOAL)).contains("generated " + boardDepthAndF);
    }

    @Test
    void expandsTheOlderOfTwoEqualNodesFirst() {
        assertThat(Recorder.eventsOf(new PaperSolver(), "283164705", GOAL))
                .filteredOn(event -> event.startsWith("expanded"))
                .containsExactly(
                        "expanded 283164705:1",
                        "expanded 283104765:2",
                        "expanded 283014765:3",
                        "expanded 203184765:3",
                        "expanded 023184765:4",
                        "expanded 123084765:5");
    }

    @Test
    void takes27MovesWhere15AreEnough() {
        Board start = Board.parse("583016274");

        assertThat(Oracle.of(GOAL).distance(start)).isEqualTo(15);
        assertThat(Oracle.of(GOAL).excess(new PaperSolver(), start)).isEqualTo(12);
    }

    @Test
    void itsHeuristicGuessesTooHighOn174052Boards() {
        Oracle oracle = Oracle.of(GOAL);
        Heuristic heuristic = new PaperHeuristic();

        assertThat(oracle.boards().stream()
                        .filter(board -> heuristic.estimate(board, oracle.goal()) > oracle.distance(board))
                        .count())
                .isEqualTo(174_052);
    }
}
