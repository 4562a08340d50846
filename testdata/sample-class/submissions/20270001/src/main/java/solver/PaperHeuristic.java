package solver;

import org.tilejudge.api.*;

public class PaperHeuristic implements Heuristic {
    private static final int[] BORDER = {0, 1, 2, 5, 8, 7, 6, 3};

    @Override
    public int estimate(Board board, Board goal) {
        int[] tiles = board.tiles();
        int[] wanted = goal.tiles();
        int misplaced = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0 && tiles[cell] != wanted[cell]) {
                misplaced++;
            }
        }
        int disorder = 0;
        for (int i = 1; i < BORDER.length; i++) {
            if (Math.abs(tiles[BORDER[i]] - tiles[BORDER[i - 1]]) != 1) {
                disorder++;
            }
        }
        return 2 * misplaced + 3 * disorder;
    }
}
