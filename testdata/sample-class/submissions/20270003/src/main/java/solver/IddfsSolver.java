package solver;

import java.util.*;
import org.tilejudge.api.*;

/** My own implementation. */
public final class IddfsSolver implements Solver {
    private boolean dfs(Board cur, Board target, int left, byte[] memo, LinkedList<Move> res) {
        if (cur.equals(target)) {
            return true;
        }
        int code = Util.code(cur);
        if (left <= memo[code]) {
            return false;
        }
        memo[code] = (byte) left;
        for (Move move : cur.moves()) {
            if (dfs(cur.move(move), target, left - 1, memo, res)) {
                res.addFirst(move);
                return true;
            }
        }
        return false;
    }

    // 主方法
    public Optional<List<Move>> solve(Board from, Board target) {
        if (!Util.canSolve(from, target)) {
            return Optional.empty();
        }
        byte[] memo = new byte[Util.TOTAL];
        LinkedList<Move> res = new LinkedList<>();
        int bound = 0;
        while (!dfs(from, target, bound, memo, res)) {
            bound++;
        }
        return Optional.of(res);
    }
}
