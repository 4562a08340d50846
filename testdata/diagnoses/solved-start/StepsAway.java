// Makes a move before it first looks for the goal.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class StepsAway implements Solver {
    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        List<Move> path = new ArrayList<>();
        for (int bound = 1; bound <= 31; bound++) {
            if (search(start, goal, bound, path)) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    private boolean search(Board board, Board goal, int left, List<Move> path) {
        for (Move move : board.moves()) {
            Board next = board.move(move);
            path.add(move);
            if (next.equals(goal) || (manhattan(next, goal) < left && search(next, goal, left - 1, path))) { // Here.
                return true;
            }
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
