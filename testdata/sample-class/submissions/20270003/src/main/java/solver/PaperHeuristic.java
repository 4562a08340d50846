package solver;

import org.tilejudge.api.*;

/** My own implementation. */
public final class PaperHeuristic implements Heuristic {
    // 主方法
    public int estimate(Board cur, Board target) {
        int[] a = cur.tiles();
        int[] want = target.tiles();
        int w = 0;
        for (int k = 0; k < a.length; k++) {
            if (a[k] != 0 && a[k] != want[k]) {
                w++;
            }
        }
        int s = 0;
        for (int i = 1; i < RING.length; i++) {
            if (Math.abs(a[RING[i]] - a[RING[i - 1]]) != 1) {
                s++;
            }
        }
        return 2 * w + 3 * s;
    }

    private static final int[] RING = {0, 1, 2, 5, 8, 7, 6, 3};
}
