import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class UnsolvableTest {
    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @CsvSource({"2, 3", "3, 10", "4, 8"})
    @DisplayName("an unsolvable board is an IllegalArgumentException")
    void unsolvable(int side, int distance) {
        List<int[][]> boards = SolverTest.easy(side, distance).stream().limit(5).map(Tiles::swapped).toList();
        Boards.check(boards, tiles -> assertThrows(IllegalArgumentException.class, () -> new Solver(new Board(tiles))));
    }
}
