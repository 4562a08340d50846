import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class TwinTest {
    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 127})
    @DisplayName("dimension()")
    void dimension(int side) {
        assertEquals(side, new Board(Boards.goal(side)).dimension(), "dimension()");
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 3, 5})
    @DisplayName("twin()")
    void twin(int side) {
        Boards.check(Tiles.samples(side), tiles -> {
            Board board = new Board(tiles);
            int[][] twin = Tiles.of(board.twin());
            List<Integer> lost = new ArrayList<>();
            List<Integer> gained = new ArrayList<>();
            for (int cell = 0; cell < side * side; cell++) {
                if (tiles[cell / side][cell % side] != twin[cell / side][cell % side]) {
                    lost.add(tiles[cell / side][cell % side]);
                    gained.add(0, twin[cell / side][cell % side]);
                }
            }
            assertTrue(
                    lost.size() == 2 && lost.equals(gained) && !lost.contains(0),
                    "twin() must swap exactly two tiles, and gave " + Boards.format(twin));
            assertArrayEquals(tiles, Tiles.of(board), "the board after twin()");
        });
    }
}
