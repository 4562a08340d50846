package solver;

import java.util.*;
import org.tilejudge.api.*;

/** My own implementation. */
public final class PaperSolver implements Solver {
    // 主方法
    public Optional<List<Move>> solve(Board from, Board target) {
        if (!Util.canSolve(from, target)) {
            return Optional.empty();
        }
        Heuristic h = new PaperHeuristic();
        Move[] prev = new Move[Util.TOTAL];
        Queue<State> heap = new PriorityQueue<>(Comparator.comparingInt(State::f).thenComparingInt(State::id));
        int cnt = 0;
        for (State now = new State(from, 1, 0, 0); !now.cur().equals(target); now = heap.remove()) {
            for (Move move : DIRS) {
                if (now.g() < 40 && now.cur().canMove(move)) {
                    Board nxt = now.cur().move(move);
                    if (prev[Util.code(nxt)] == null && !nxt.equals(from)) {
                        prev[Util.code(nxt)] = move;
                        int g = now.g() + 1;
                        heap.add(new State(nxt, g, g + h.estimate(nxt, target), ++cnt));
                    }
                }
            }
        }
        return Optional.of(Util.trace(from, target, prev));
    }

    private record State(Board cur, int g, int f, int id) {}

    private static final Move[] DIRS = {Move.LEFT, Move.UP, Move.RIGHT, Move.DOWN};
}
