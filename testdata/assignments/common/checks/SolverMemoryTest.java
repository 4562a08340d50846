import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class SolverMemoryTest {
    private static final int NODE_BYTES = 48;

    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @CsvSource({"3, 14", "3, 15", "3, 16", "3, 17", "3, 18", "4, 16", "4, 18", "4, 20"})
    @DisplayName("a finished solver keeps little more than its path")
    void bytes(int side, int distance) {
        Boards.check(Effort.boards(side, distance, 1, 150, 300), tiles -> {
            Board start = new Board(tiles);
            Solver solver = new Solver(start);
            int boards = Tiles.ofAll(solver.solution()).size();
            assertTrue(boards > distance, "solution() must have the whole path");
            long bytes = Footprint.of(solver);
            long most = 2 * boards * (Footprint.of(start) + NODE_BYTES);
            assertTrue(bytes <= most, "it keeps " + bytes + " bytes, and may keep " + most + "; is a queue in a field?");
        });
    }
}
