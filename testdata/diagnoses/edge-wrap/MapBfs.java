// Checks the index alone before it asks the board to move.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class MapBfs implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        Map<Board, Move> cameBy = new HashMap<>();
        Deque<Board> open = new ArrayDeque<>();
        cameBy.put(start, null);
        open.add(start);
        while (!open.isEmpty()) {
            Board board = open.poll();
            if (board.equals(goal)) {
                LinkedList<Move> path = new LinkedList<>();
                for (Move last; (last = cameBy.get(board)) != null; board = board.move(last.opposite())) {
                    path.addFirst(last);
                }
                return Optional.of(path);
            }
            for (Move move : Move.values()) {
                int target = board.blank() + new int[] {-3, 3, -1, 1}[move.ordinal()];
                if (target < 0 || target > 8) {
                    continue;
                }
                Board next = board.move(move);
                if (!cameBy.containsKey(next)) {
                    cameBy.put(next, move);
                    open.add(next);
                }
            }
        }
        return Optional.empty();
    }
}
