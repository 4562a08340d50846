// Lets a child make the start its own child, so the way back never ends.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class StartGetsAParent implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        Map<Board, Move> arrivals = new HashMap<>();
        // The start is not put in.
        Deque<Board> queue = new ArrayDeque<>(List.of(start));
        while (!queue.peek().equals(goal)) {
            Board board = queue.poll();
            for (Move move : board.moves()) {
                Board next = board.move(move);
                if (arrivals.putIfAbsent(next, move) == null) {
                    queue.add(next);
                }
            }
        }
        LinkedList<Move> path = new LinkedList<>();
        for (Board board = queue.poll(); arrivals.containsKey(board); board = board.move(arrivals.get(board).opposite())) {
            path.addFirst(arrivals.get(board));
        }
        return Optional.of(path);
    }

    private static boolean odd(Board board) {
        int[] tiles = board.tiles();
        boolean odd = false;
        for (int j = 0; j < 9; j++) {
            for (int i = 0; i < j; i++) {
                odd ^= tiles[j] != 0 && tiles[i] > tiles[j];
            }
        }
        return odd;
    }
}
