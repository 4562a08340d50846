package solver;

import java.util.*;
import org.tilejudge.api.*;

/** My own implementation. */
public final class BfsSolver implements Solver {
    // 主方法
    public Optional<List<Move>> solve(Board from, Board target) {
        if (!Util.canSolve(from, target)) {
            return Optional.empty();
        }
        Move[] prev = new Move[Util.TOTAL];
        Deque<Board> q = new ArrayDeque<>();
        for (Board cur = from; !cur.equals(target); cur = q.remove()) {
            for (Move move : cur.moves()) {
                Board nxt = cur.move(move);
                int code = Util.code(nxt);
                if (prev[code] == null) {
                    prev[code] = move;
                    q.add(nxt);
                }
            }
        }
        return Optional.of(Util.trace(from, target, prev));
    }
}
