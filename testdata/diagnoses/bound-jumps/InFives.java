// Raises its limit by five.
// problem: leetcode773
// says: and the next as far as
import java.util.*;
import org.tilejudge.api.*;

public class InFives implements Solver {
    private final Deque<Move> path = new ArrayDeque<>();

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (inversions(start) % 2 != inversions(goal) % 2) {
            return Optional.empty();
        }
        path.clear();
        int limit = 0;
        while (!reaches(start, goal, limit)) {
            limit += 5;
        }
        return Optional.of(List.copyOf(path));
    }

    private boolean reaches(Board board, Board goal, int left) {
        if (board.equals(goal)) {
            return true;
        }
        if (left == 0) {
            return false;
        }
        for (Move move : board.moves()) {
            if (move.opposite() != path.peekLast()) {
                path.addLast(move);
                if (reaches(board.move(move), goal, left - 1)) {
                    return true;
                }
                path.removeLast();
            }
        }
        return false;
    }

    private static int inversions(Board board) {
        int[] tiles = board.tiles();
        int count = 0;
        for (int later = 0; later < tiles.length; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                count += tiles[later] != 0 && tiles[earlier] > tiles[later] ? 1 : 0;
            }
        }
        return count;
    }
}
