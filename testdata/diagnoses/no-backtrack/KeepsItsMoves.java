// Never takes a move off its path.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class KeepsItsMoves implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        List<Move> path = new ArrayList<>();
        for (int bound = 1; bound <= 31; bound++) {
            path.clear();
            if (search(start, goal, bound, path)) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    private boolean search(Board board, Board goal, int left, List<Move> path) {
        if (board.equals(goal)) {
            return true;
        }
        if (manhattan(board, goal) > left) {
            return false;
        }
        for (Move move : board.moves()) {
            path.add(move);
            if (search(board.move(move), goal, left - 1, path)) { // Here.
                return true;
            }
        }
        return false;
    }

    private static int manhattan(Board board, Board goal) {
        int[] have = board.tiles(), want = goal.tiles();
        int sum = 0;
        for (int a = 0; a < 9; a++) {
            for (int b = 0; b < 9; b++) {
                if (have[a] == want[b] && have[a] != 0) {
                    sum += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
                }
            }
        }
        return sum;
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
