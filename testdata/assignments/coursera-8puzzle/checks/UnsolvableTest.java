import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class UnsolvableTest {
    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @CsvSource({"2, 3", "3, 0", "3, 10", "4, 8"})
    @DisplayName("an unsolvable board")
    void unsolvable(int side, int distance) {
        List<int[][]> boards = SolverTest.easy(side, distance).stream().limit(5).map(Tiles::swapped).toList();
        Boards.check(boards, tiles -> {
            Solver solver = new Solver(new Board(tiles));
            assertFalse(solver.isSolvable(), "isSolvable()");
            assertEquals(-1, solver.moves(), "moves()");
            assertNull(solver.solution(), "solution()");
        });
    }

    @Test
    @DisplayName("isSolvable() for a solvable board")
    void solvable() {
        Boards.check(SolverTest.easy(3, 5), tiles -> assertTrue(new Solver(new Board(tiles)).isSolvable(), "isSolvable()"));
    }
}
