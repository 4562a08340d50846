// Visits each board once in a round, however deep it first meets it.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class SetARound implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        Deque<Move> path = new ArrayDeque<>();
        for (int limit = 0; limit < 100; limit++) {
            if (search(start, goal, limit, new HashSet<>(), path)) {
                return Optional.of(List.copyOf(path));
            }
        }
        return Optional.empty();
    }

    private boolean search(Board board, Board goal, int left, Set<Board> seen, Deque<Move> path) {
        if (board.equals(goal)) {
            return true;
        }
        if (left == 0 || !seen.add(board)) {
            return false;
        }
        for (Move move : board.moves()) {
            if (search(board.move(move), goal, left - 1, seen, path)) { // Here.
                path.addFirst(move);
                return true;
            }
        }
        return false;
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
