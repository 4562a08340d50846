// Finds the goal in a recursive call, and ignores what that returns.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class LosesTheResult implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        List<Move> path = new ArrayList<>();
        for (int bound = 1; bound <= 12; bound++) {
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
        for (Move move : manhattan(board, goal) > left ? List.<Move>of() : board.moves()) {
            path.add(move);
            search(board.move(move), goal, left - 1, path); // Here.
            path.remove(path.size() - 1);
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
