package solver;

import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;

/**
 * Your solver. {@code board.moves()} lists where the blank can go, and {@code board.move(move)} gives the board that
 * follows. Boards never change, so they work as keys of a {@code HashMap}.
 */
public final class MySolver implements Solver {

    /**
     * Returns the blank's moves from {@code start} to {@code goal}, the fewer the better: an empty list if they are the
     * same board, and {@code Optional.empty()} if no moves lead there.
     */
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        throw new UnsupportedOperationException("MySolver.solve is not written yet");
    }
}
