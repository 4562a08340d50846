package solver;

import java.util.*;
import org.tilejudge.api.*;

public class IddfsSolver implements Solver {
    private final Stack<Move> stack = new Stack<>();

    public Optional<List<Move>> solve(Board start, Board goal) {
        if (sign(start) != sign(goal)) {
            return Optional.empty();
        }
        stack.clear();
        for (int depth = 0; ; depth++) {
            if (limited(start, goal, depth)) {
                return Optional.of(new ArrayList<>(stack));
            }
        }
    }

    boolean limited(Board now, Board goal, int depth) {
        if (depth == 0) {
            return now.equals(goal);
        }
        for (Move m : Move.values()) {
            if (!now.canMove(m) || (!stack.isEmpty() && stack.peek() == m.opposite())) {
                continue;
            }
            stack.push(m);
            if (limited(now.move(m), goal, depth - 1)) {
                return true;
            }
            stack.pop();
        }
        return false;
    }

    static int sign(Board b) {
        int[] v = Arrays.stream(b.tiles()).filter(t -> t > 0).toArray();
        int sign = 1;
        for (int x = 0; x < 8; x++) {
            for (int y = x + 1; y < 8; y++) {
                sign *= Integer.signum(v[y] - v[x]);
            }
        }
        return sign;
    }
}
