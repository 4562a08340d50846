package solver;

import org.tilejudge.api.*;

public class PaperHeuristic implements Heuristic {
    @Override
    public int estimate(Board board, Board goal) {
        int[][] around = {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}, {1, 1}};
        int sum = 0;
        int previous = 0;
        for (int n = 0; n < 9; n++) {
            int value = board.tile(around[n][0], around[n][1]);
            if (value != goal.tile(around[n][0], around[n][1])) {
                sum += 2;
            }
            if (n >= 1 && n <= 7 && value != previous + 1 && value != previous - 1) {
                sum += 3;
            }
            previous = value;
        }
        return sum;
    }
}
