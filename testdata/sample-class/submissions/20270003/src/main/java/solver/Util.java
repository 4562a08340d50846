package solver;

import java.util.*;
import org.tilejudge.api.*;

final class Util {
    static List<Move> trace(Board from, Board target, Move[] prev) {
        LinkedList<Move> res = new LinkedList<>();
        Board cur = target;
        while (!cur.equals(from)) {
            Move m = prev[code(cur)];
            res.addFirst(m);
            cur = cur.move(m.opposite());
        }
        return res;
    }

    private static int countPairs(int[] a) {
        int total = 0;
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < i; j++) {
                if (a[i] != 0 && a[j] > a[i]) {
                    total++;
                }
            }
        }
        return total;
    }

    static boolean canSolve(Board from, Board target) {
        return countPairs(from.tiles()) % 2 == countPairs(target.tiles()) % 2;
    }

    static int code(Board cur) {
        int[] a = cur.tiles();
        int code = 0;
        for (int i = 0; i < a.length; i++) {
            int less = 0;
            for (int j = i + 1; j < a.length; j++) {
                if (a[j] < a[i]) {
                    less++;
                }
            }
            code = code * (a.length - i) + less;
        }
        return code;
    }

    static final int TOTAL = 362880;
}
