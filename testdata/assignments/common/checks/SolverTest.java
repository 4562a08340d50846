import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class SolverTest {
    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @CsvSource({"2, 0", "2, 6", "3, 1", "3, 6", "3, 12", "3, 15", "3, 18", "4, 16", "4, 20", "5, 18"})
    @DisplayName("moves()")
    void moves(int side, int distance) {
        Boards.check(
                easy(side, distance), tiles -> assertEquals(distance, new Solver(new Board(tiles)).moves(), "moves()"));
    }

    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @CsvSource({"2, 0", "2, 5", "3, 1", "3, 7", "3, 14", "3, 17", "4, 18", "5, 16"})
    @DisplayName("solution()")
    void solution(int side, int distance) {
        Boards.check(easy(side, distance), tiles -> {
            List<int[][]> path = Tiles.ofAll(new Solver(new Board(tiles)).solution());
            assertEquals(distance, Boards.replay(tiles, path), "the moves of solution()");
        });
    }

    @Test
    @DisplayName("a null board is an IllegalArgumentException")
    void refusesNull() {
        assertThrows(IllegalArgumentException.class, () -> new Solver(null));
    }

    @Test
    @DisplayName("a solver gives the same answers every time")
    void repeats() {
        Boards.check(easy(3, 8), tiles -> {
            Solver solver = new Solver(new Board(tiles));
            List<Object> first = answers(solver);
            assertEquals(first, answers(solver), "the second answers");
        });
    }

    @Test
    @DisplayName("two solvers don't disturb each other")
    void standsAlone() {
        Boards.check(easy(3, 9), tiles -> {
            Solver solver = new Solver(new Board(tiles));
            List<Object> alone = answers(solver);
            answers(new Solver(new Board(Boards.neighbours(Boards.goal(4)).get(0))));
            assertEquals(alone, answers(solver), "the answers after another solver was made");
        });
    }

    /** Even a wasteful search manages these, so that only the tests of work hold its waste against it. */
    static List<int[][]> easy(int side, int distance) {
        return Effort.boards(side, distance, 20, 0, 150);
    }

    private static List<Object> answers(Solver solver) {
        return List.of(solver.moves(), Tiles.ofAll(solver.solution()).stream().map(Boards::format).toList());
    }
}
