// Leaves one direction out.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class NeverGoesUp implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Map<Board, Move> cameBy = new HashMap<>();
        Deque<Board> open = new ArrayDeque<>();
        cameBy.put(start, null);
        open.add(start);
        while (!open.isEmpty()) {
            Board board = open.poll(); // Here.
            if (board.equals(goal)) {
                LinkedList<Move> path = new LinkedList<>();
                for (Move last; (last = cameBy.get(board)) != null; board = board.move(last.opposite())) {
                    path.addFirst(last);
                }
                return Optional.of(path);
            }
            for (Move move : board.moves()) {
                Board next = board.move(move);
                if (move != Move.UP && !cameBy.containsKey(next)) {
                    cameBy.put(next, move);
                    open.add(next);
                }
            }
        }
        return Optional.empty();
    }
}
