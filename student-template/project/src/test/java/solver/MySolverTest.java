package solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;

/** Tests to start from, named by their boards. A board is written row by row, with 0 as the blank. */
class MySolverTest {

    private final Solver solver = new MySolver();

    @Test
    void from123456780NoMoveIsNeeded() {
        assertEquals(Optional.of(List.of()), solve("123456780", "123456780"));
    }

    @Test
    void from123456708TheBlankGoesRight() {
        assertEquals(Optional.of(List.of(Move.RIGHT)), solve("123456708", "123456780"));
    }

    @Test
    void from123405786To123456780() {
        assertShortest("123405786", "123456780", 2);
    }

    @Test
    void from283164705To123804765() {
        assertShortest("283164705", "123804765", 5);
    }

    /** An A* that closes a board when it makes it, and not when it expands it, may find a longer path here. */
    @Test
    void from642150783To123456780() {
        assertShortest("642150783", "123456780", 13);
    }

    @Test
    void from583016274To123804765() {
        assertShortest("583016274", "123804765", 15);
    }

    /** An A* that counts the blank in its heuristic may find a longer path here. */
    @Test
    void from742163580To123456780() {
        assertShortest("742163580", "123456780", 16);
    }

    @Test
    void from724506831To012345678() {
        assertShortest("724506831", "012345678", 26);
    }

    @Test
    void from867254301To123456780() {
        assertShortest("867254301", "123456780", 31);
    }

    /** Two tiles are swapped. If this never ends, your search does not notice when it has seen every board. */
    @Test
    void from213456780TheGoalIsUnreachable() {
        assertEquals(Optional.empty(), solve("213456780", "123456780"));
    }

    /** Several paths can be shortest, so this replays yours and counts its moves. */
    private void assertShortest(String start, String goal, int fewest) {
        Optional<List<Move>> answer = solve(start, goal);
        assertTrue(answer.isPresent(), start + " can reach " + goal + ", but the solver says that it cannot");
        List<Move> moves = answer.get();

        assertEquals(Board.parse(goal), replay(start, moves), "the path from " + start + " ends on the wrong board");
        assertEquals(fewest, moves.size(), "the path from " + start + " works, but only a shortest one scores in full");
    }

    private Optional<List<Move>> solve(String start, String goal) {
        try {
            Optional<List<Move>> answer = solver.solve(Board.parse(start), Board.parse(goal));
            assertNotNull(answer, "solve returned null; return Optional.empty() if the goal cannot be reached");
            return answer;
        } catch (UnsupportedOperationException e) {
            // Changing an unmodifiable list throws this too, and that must fail the test.
            assumeFalse("MySolver.solve is not written yet".equals(e.getMessage()), e.getMessage());
            throw e;
        }
    }

    private static Board replay(String start, List<Move> moves) {
        Board board = Board.parse(start);
        for (int index = 0; index < moves.size(); index++) {
            Move move = moves.get(index);
            assertTrue(
                    board.canMove(move),
                    "move " + (index + 1) + " from " + start + ": the blank cannot go " + move + " on " + board);
            board = board.move(move);
        }
        return board;
    }
}
