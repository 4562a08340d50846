// Charges a move its tile's number, as some courses do. Its heuristic is right.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class TileCosts implements Solver {
    record Step(Board board, Step before, Move move, int cost) {}

    static int manhattan(Step step, Board goal) {
        int[] have = step.board.tiles(), want = goal.tiles();
        int sum = 0;
        for (int a = 0; a < 9; a++)
            for (int b = 0; b < 9; b++)
                if (have[a] == want[b] && have[a] != 0) sum += Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
        return sum;
    }

    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) return Optional.empty();
        Queue<Step> open = new PriorityQueue<>(Comparator.comparingInt(s -> s.cost + manhattan(s, goal)));
        Set<Board> seen = new HashSet<>();
        open.add(new Step(start, null, null, 0));
        while (!open.isEmpty()) {
            Step now = open.poll();
            if (now.board.equals(goal)) {
                LinkedList<Move> path = new LinkedList<>();
                for (; now.move != null; now = now.before) path.addFirst(now.move);
                return Optional.of(path);
            }
            if (!seen.add(now.board)) continue;
            for (Move move : now.board.moves()) {
                Board next = now.board.move(move);
                open.add(new Step(next, now, move, now.cost + next.tiles()[now.board.blank()]));
            }
        }
        return Optional.empty();
    }

    static boolean odd(Board board) {
        int[] t = board.tiles();
        boolean odd = false;
        for (int a = 0; a < 9; a++) for (int b = a + 1; b < 9; b++) odd ^= t[b] > 0 && t[a] > t[b];
        return odd;
    }
}
