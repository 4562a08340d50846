package solver;

import org.tilejudge.api.*;

public class PaperHeuristic implements Heuristic {
    public int estimate(Board board, Board goal) {
        return of(Text.of(board), Text.of(goal));
    }

    static int of(String s, String end) {
        String ring = s.substring(0, 3) + s.charAt(5) + s.charAt(8) + s.charAt(7) + s.charAt(6) + s.charAt(3);
        int h = 0;
        for (int k = 0; k < 9; k++) h += s.charAt(k) == '0' || s.charAt(k) == end.charAt(k) ? 0 : 2;
        for (int k = 0; k < 7; k++) h += Math.abs(ring.charAt(k) - ring.charAt(k + 1)) == 1 ? 0 : 3;
        return h;
    }
}
