// Looks through its queue for each child.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class AsksItsQueue implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        Map<Board, List<Move>> paths = new HashMap<>(Map.of(start, List.of()));
        Set<Board> closed = new HashSet<>();
        Queue<Board> queue = new LinkedList<>(List.of(start));
        for (Board board = queue.poll(); !board.equals(goal); board = queue.poll()) {
            closed.add(board);
            for (Move move : board.moves()) {
                Board next = board.move(move);
                if (!closed.contains(next) && !queue.contains(next)) { // Here.
                    paths.put(next, new ArrayList<>(paths.get(board)));
                    paths.get(next).add(move);
                    queue.add(next);
                }
            }
        }
        return Optional.of(paths.get(goal));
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
