package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Solver;

@Tag("slow")
class ShortestPathTest {

    private static final List<String> SMALL_SHAPES = List.of(
            "0/",
            "10/",
            "3021/",
            "1/2/0/3",
            "123405678/",
            "12/30",
            "503/142",
            "12/34/50",
            "1203/4567",
            "98765/43210",
            "12/34/56/07/89");

    @ParameterizedTest
    @CsvSource({
        "bfs, 31, 1",
        "iddfs+, 31, 1",
        "iddfs, 18, 1",
        "iddfs+parallel, 22, 1",
        "table, 31, 30",
        "bidirectional, 31, 5",
        "astar, 31, 5",
        "idastar, 31, 5"
    })
    void isFoundAtEachDistanceFromEachKindOfGoal(String name, int farthest, int boardsEach) {
        for (String goal : Oracle.THREE_KINDS_OF_GOAL) {
            assertShortest(References.solver(name), Oracle.of(goal), farthest, boardsEach);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "iddfs+", "iddfs", "iddfs+parallel", "bidirectional", "astar", "idastar"})
    void isFoundOnEveryKindOfSmallShape(String name) {
        for (String goal : SMALL_SHAPES) {
            assertShortest(References.solver(name), Oracle.within(11, goal), 11, 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "bidirectional", "astar"})
    void has55MovesOnTheFarthestBoardOfTenCells(String name) {
        assertThat(References.solver(name).solve(Board.parse("05321/94876"), Board.parse("12345/67890")))
                .hasValueSatisfying(moves -> assertThat(moves).hasSize(55));
    }

    @ParameterizedTest
    @ValueSource(strings = {"astar", "idastar"})
    void isFoundOnTheFifteenPuzzle(String name) {
        assertShortest(References.solver(name), Oracle.within(13, "15 2 3 4/5 6 0 8/9 10 11 12/13 14 1 7"), 13, 5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "087654321",
                "204681357",
                "130245687",
                "876021345",
                "283104765",
                "514230867",
                "321654087",
                "746123508",
                "213456780"
            })
    void isReadFromTheTablesWhereverTheGoalHasItsBlank(String goal) {
        assertShortest(new TableSolver(), Oracle.within(14, goal), 14, 10);
    }

    @Test
    void isFoundWithAHeuristicThatIsAdmissibleButNotConsistent() {
        Oracle oracle = Oracle.of("123456780");
        Heuristic patchy = (board, goal) -> board.hashCode() % 7 < 3 ? oracle.distance(board) : 0;

        assertShortest(new AStarSolver(patchy), oracle, 24, 3);
        assertShortest(new IdaStarSolver(patchy), oracle, 24, 3);
    }

    private static void assertShortest(Solver solver, Oracle oracle, int farthest, int boardsEach) {
        for (Board start : oracle.upTo(farthest, boardsEach)) {
            assertThat(oracle.excess(solver, start))
                    .as("%s to %s", start, oracle.goal())
                    .isZero();
        }
    }
}
