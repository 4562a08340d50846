import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class OpenBoardTest {
    private final int[][] tiles = {{4, 1, 3}, {0, 2, 6}, {7, 5, 8}};

    @Test
    void countsTilesOutOfPlace() {
        assertEquals(5, new Board(tiles).hamming());
    }

    @Test
    void sumsDistancesWithoutTheBlank() {
        assertEquals(6, new Board(new int[][] {{0, 3}, {2, 1}}).manhattan());
    }

    @Test
    void writesItsSideAndItsRows() {
        assertEquals("3 4 1 3 0 2 6 7 5 8", new Board(tiles).toString().strip().replaceAll("\\s+", " "));
    }

    @Test
    void hasANeighborForEachMove() {
        int count = 0;
        for (Board neighbor : new Board(tiles).neighbors()) {
            assertNotEquals(new Board(tiles), neighbor);
            count++;
        }
        assertEquals(3, count);
    }
}
