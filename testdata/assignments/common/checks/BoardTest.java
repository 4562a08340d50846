import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

class BoardTest {
    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 5, 127})
    @DisplayName("toString()")
    void text(int side) {
        Boards.check(Tiles.samples(side), tiles -> assertArrayEquals(tiles, Tiles.of(new Board(tiles)), "toString()"));
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 3, 127})
    @DisplayName("hamming()")
    void hamming(int side) {
        Boards.check(
                Tiles.samples(side), tiles -> assertEquals(Tiles.hamming(tiles), new Board(tiles).hamming(), "hamming()"));
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 3, 5, 127})
    @DisplayName("manhattan()")
    void manhattan(int side) {
        Boards.check(
                Tiles.samples(side),
                tiles -> assertEquals(Tiles.manhattan(tiles), new Board(tiles).manhattan(), "manhattan()"));
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 4, 127})
    @DisplayName("isGoal()")
    void isGoal(int side) {
        Boards.check(
                Tiles.samples(side),
                tiles -> assertEquals(Tiles.hamming(tiles) == 0, new Board(tiles).isGoal(), "isGoal()"));
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 3, 20})
    @DisplayName("neighbors()")
    void neighbors(int side) {
        Boards.check(Tiles.samples(side), tiles -> {
            List<int[][]> given = Tiles.ofAll(new Board(tiles).neighbors());
            assertEquals(Boards.neighbours(tiles).size(), given.size(), "the number of neighbors");
            for (int[][] wanted : Boards.neighbours(tiles)) {
                assertTrue(
                        given.stream().anyMatch(each -> Arrays.deepEquals(each, wanted)),
                        "the neighbors must include " + Boards.format(wanted));
            }
        });
    }

    @ParameterizedTest(name = "{0}x{0}")
    @ValueSource(ints = {2, 3, 127})
    @DisplayName("equals()")
    void equality(int side) {
        Boards.check(Tiles.samples(side), tiles -> {
            Board board = new Board(tiles);
            assertTrue(board.equals(new Board(Boards.copy(tiles))), "equals() for the same tiles");
            assertFalse(board.equals(new Board(Tiles.swapped(tiles))), "equals() for two tiles swapped");
            assertFalse(board.equals(new Board(Boards.neighbours(tiles).get(0))), "equals() for a neighbor");
        });
    }

    @Test
    @DisplayName("equals() with null, text and another size")
    void equalityWithOthers() {
        Board board = new Board(Boards.goal(3));
        assertTrue(board.equals(board), "equals() for itself");
        assertFalse(board.equals(null), "equals(null)");
        assertFalse(board.equals(board.toString()), "equals() for a String");
        assertFalse(board.equals(new Board(Boards.goal(2))), "equals() for a smaller board");
        assertFalse(board.equals(new Board(Boards.goal(4))), "equals() for a larger board");
    }

    @Test
    @DisplayName("a board keeps its own copy of the tiles")
    void copiesItsTiles() {
        Boards.check(Tiles.samples(3), tiles -> {
            int[][] given = Boards.copy(tiles);
            Board board = new Board(given);
            Arrays.fill(given[0], 0);
            assertArrayEquals(tiles, Tiles.of(board), "the board after the constructor's array was changed");
        });
    }

    @Test
    @DisplayName("no call changes a board, or another one")
    void isImmutable() {
        Boards.check(Tiles.samples(3), tiles -> {
            Board board = new Board(tiles);
            List<Object> before = observe(board);
            observe(new Board(Tiles.swapped(tiles)));
            board.neighbors().forEach(BoardTest::observe);
            assertEquals(before, observe(board), "what the board says after further calls");
        });
    }

    private static List<Object> observe(Board board) {
        List<String> neighbors = new ArrayList<>();
        board.neighbors().forEach(next -> neighbors.add(next.toString()));
        Collections.sort(neighbors);
        return List.of(board.toString(), board.hamming(), board.manhattan(), board.isGoal(), neighbors);
    }
}
