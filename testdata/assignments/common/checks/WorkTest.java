import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
import org.tilejudge.kit.*;

/** Holds a search against the most that a textbook A* could do on the same board. */
class WorkTest {
    /** Two searches in step, one of them on a twin, and some room. */
    private static final double SEARCHES = 2.25;

    private static final int SLACK = 50;
    
    /** By distance: two boards whose twins crowd a queue that both searches share, and one of the two farthest. */
    private static final Map<Integer, int[][]> CHOSEN = Map.of(
            20, new int[][] {{3, 4, 0}, {7, 1, 5}, {6, 2, 8}},
            22, new int[][] {{6, 1, 8}, {4, 0, 2}, {3, 5, 7}},
            31, new int[][] {{8, 6, 7}, {2, 5, 4}, {3, 0, 1}});

    static Object[][] boards() {
        return new Object[][] {{3, 20}, {3, 22}, {3, 24}, {3, 25}, {3, 26}, {3, 31}, {4, 24}, {4, 27}, {4, 30}, {4, 32}};
    }

    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @MethodSource("boards")
    @DisplayName("in time")
    void time(int side, int distance) {
        Boards.check(draw(side, distance), WorkTest::solve);
    }

    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @MethodSource("boards")
    @DisplayName("calls of the priority queue, and of neighbors()")
    void expansions(int side, int distance) {
        Boards.check(draw(side, distance), tiles -> {
            Effort effort = Effort.of(tiles);
            Calls calls = solve(tiles);
            atMost(effort.expanded, calls.of("Board.neighbors"), "neighbors()");
            atMost(effort.generated, calls.of("MinPQ.insert"), "insert()");
        });
    }

    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @MethodSource("boards")
    @DisplayName("calls of equals()")
    void comparisons(int side, int distance) {
        Boards.check(draw(side, distance), tiles -> {
            Effort effort = Effort.of(tiles);
            atMost(effort.generated + effort.expanded, solve(tiles).of("Board.equals"), "equals()");
        });
    }

    @ParameterizedTest(name = "{0}x{0}, {1} moves")
    @MethodSource("boards")
    @DisplayName("calls of manhattan()")
    void estimates(int side, int distance) {
        Boards.check(draw(side, distance), tiles -> {
            atMost(2 * Effort.of(tiles).generated, solve(tiles).of("Board.manhattan"), "manhattan()");
        });
    }

    private static List<int[][]> draw(int side, int distance) {
        return side == 3 && CHOSEN.containsKey(distance)
                ? List.<int[][]>of(CHOSEN.get(distance))
                : Effort.boards(side, distance, 1, 500, 20_000);
    }

    /** Any path will do, in either direction, since the tests of Solver judge that. */
    private static Calls solve(int[][] tiles) {
        Board start = new Board(tiles);
        List<Solver> solver = new ArrayList<>();
        Calls calls = Calls.during(() -> solver.add(new Solver(start)));
        List<int[][]> path = Tiles.ofAll(solver.get(0).solution());
        if (!path.isEmpty() && !Arrays.deepEquals(tiles, path.get(0))) {
            Collections.reverse(path);
        }
        Boards.replay(tiles, path);
        return calls;
    }

    private static void atMost(long ofOneSearch, long calls, String method) {
        long most = (long) (SEARCHES * ofOneSearch) + SLACK;
        assertTrue(calls <= most, method + " was called " + calls + " times, and may be called " + most + " times");
    }
}
