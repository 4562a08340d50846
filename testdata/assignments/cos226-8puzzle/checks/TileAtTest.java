import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class TileAtTest {
    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 4, 127})
    @DisplayName("size() and tileAt()")
    void tileAt(int side) {
        Boards.check(Tiles.samples(side), tiles -> {
            Board board = new Board(tiles);
            assertEquals(side, board.size(), "size()");
            for (int cell = 0; cell < side * side; cell++) {
                assertEquals(tiles[cell / side][cell % side], board.tileAt(cell / side, cell % side), "tileAt()");
            }
        });
    }

    @Test
    @DisplayName("a bad index is an IllegalArgumentException")
    void refusesBadIndices() {
        Board board = new Board(Boards.goal(3));
        for (int[] cell : new int[][] {{-1, 0}, {0, -1}, {1, -1}, {3, 0}, {0, 3}}) {
            assertThrows(IllegalArgumentException.class, () -> board.tileAt(cell[0], cell[1]), Arrays.toString(cell));
        }
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 3, 4, 5, 20})
    @DisplayName("isSolvable()")
    void isSolvable(int side) {
        Boards.check(
                Tiles.samples(side),
                tiles -> assertEquals(Boards.isSolvable(tiles), new Board(tiles).isSolvable(), "isSolvable()"));
    }
}
