package solver;

import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Map<Board, Move> cameBy = new HashMap<>();
        cameBy.put(start, null);
        Deque<Board> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && !cameBy.containsKey(goal)) {
            Board board = open.remove();
            for (Move move : board.moves()) {
                Board next = board.move(move);
                if (!cameBy.containsKey(next)) {
                    cameBy.put(next, move);
                    open.add(next);
                }
            }
        }
        if (!cameBy.containsKey(goal)) {
            return Optional.empty();
        }
        LinkedList<Move> path = new LinkedList<>();
        for (Board board = goal; !board.equals(start); board = board.move(path.getFirst().opposite())) {
            path.addFirst(cameBy.get(board));
        }
        return Optional.of(path);
    }
}
