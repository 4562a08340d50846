package solver;

import java.util.*;
import org.tilejudge.api.*;

public class IddfsSolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (!Boards.reaches(start, goal)) {
            return Optional.empty();
        }
        byte[] failedWith = new byte[Boards.PERMUTATIONS];
        LinkedList<Move> path = new LinkedList<>();
        int limit = 0;
        while (!search(start, goal, limit, failedWith, path)) {
            limit++;
        }
        return Optional.of(path);
    }

    private boolean search(Board board, Board goal, int budget, byte[] failedWith, LinkedList<Move> path) {
        if (board.equals(goal)) {
            return true;
        }
        int rank = Boards.rank(board);
        if (budget <= failedWith[rank]) {
            return false;
        }
        // A way back through this board can't be shorter, so it counts as failed from now on.
        failedWith[rank] = (byte) budget;
        for (Move move : board.moves()) {
            if (search(board.move(move), goal, budget - 1, failedWith, path)) {
                path.addFirst(move);
                return true;
            }
        }
        return false;
    }
}
