package solver;

import java.util.*;
import org.tilejudge.api.*;

public class BfsSolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (!Boards.reaches(start, goal)) {
            return Optional.empty();
        }
        Move[] cameBy = new Move[Boards.PERMUTATIONS];
        Deque<Board> queue = new ArrayDeque<>();
        for (Board board = start; !board.equals(goal); board = queue.remove()) {
            for (Move move : board.moves()) {
                Board next = board.move(move);
                int rank = Boards.rank(next);
                if (cameBy[rank] == null) {
                    cameBy[rank] = move;
                    queue.add(next);
                }
            }
        }
        return Optional.of(Boards.pathBack(start, goal, cameBy));
    }
}
