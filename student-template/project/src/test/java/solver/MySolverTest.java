package solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;

/** Tests to start from. A board is written row by row, with 0 as the blank. */
class MySolverTest {

    private final Solver solver = new MySolver();

    @Test
    void aSolvedBoardNeedsNoMoves() {
        assertEquals(Optional.of(List.of()), solve("123456780", "123456780"));
    }

    @Test
    void aMoveSaysWhereTheBlankGoes() {
        assertEquals(Optional.of(List.of(Move.RIGHT)), solve("123456708", "123456780"));
    }

    /** Several paths can be shortest, so this replays yours and counts its moves. */
    @ParameterizedTest(name = "{0} to {1} in {2} moves")
    @CsvSource({
        "123405786, 123456780, 2",
        "283164705, 123804765, 5",
        "583016274, 123804765, 15",
        "724506831, 012345678, 26",
        "867254301, 123456780, 31"
    })
    void thePathReachesTheGoalInTheFewestMoves(String start, String goal, int fewest) {
        Optional<List<Move>> answer = solve(start, goal);
        assertTrue(answer.isPresent(), start + " can reach " + goal + ", but the solver says that it cannot");
        List<Move> moves = answer.get();

        assertEquals(Board.parse(goal), replay(start, moves), "the path from " + start + " ends on the wrong board");
        assertEquals(fewest, moves.size(), "the path from " + start + " works, but only a shortest one scores in full");
    }

    /** If this never ends, your search does not notice when it has seen every board that it can reach. */
    @Test
    void twoSwappedTilesMakeTheGoalUnreachable() {
        assertEquals(Optional.empty(), solve("213456780", "123456780"));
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
