import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenSolverTest {
    private final int[][] tiles = {{4, 1, 3}, {0, 2, 6}, {7, 5, 8}};

    @Test
    void findsTheFewestMoves() {
        assertEquals(5, new Solver(new Board(tiles)).moves());
    }

    @Test
    void givesThePathFromTheStartToTheGoal() {
        List<Board> path = new ArrayList<>();
        new Solver(new Board(tiles)).solution().forEach(path::add);

        assertEquals(6, path.size());
        assertEquals(new Board(tiles), path.get(0));
        assertTrue(path.get(5).isGoal());
    }
}
