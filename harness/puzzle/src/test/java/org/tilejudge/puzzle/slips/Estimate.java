package org.tilejudge.puzzle.slips;

import org.tilejudge.api.Board;

/** Heuristics as students write them. The first two are right. */
enum Estimate {
    MANHATTAN,
    MISPLACED,
    MANHATTAN_WITH_BLANK,
    MISPLACED_WITH_BLANK,
    DOUBLED_MANHATTAN,
    /** Two moves for each pair in conflict, which is too many where three tiles of a line are reversed. */
    CONFLICTS_BY_PAIRS;

    int of(Board board, Board goal) {
        int[] tiles = board.tiles();
        int[] wanted = goal.tiles();
        int[] homes = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            homes[wanted[cell]] = cell;
        }
        int width = board.columns();
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            int home = homes[tiles[cell]];
            int away = Math.abs(cell / width - home / width) + Math.abs(cell % width - home % width);
            if (tiles[cell] != 0 || this == MANHATTAN_WITH_BLANK || this == MISPLACED_WITH_BLANK) {
                sum += switch (this) {
                    case MANHATTAN, MANHATTAN_WITH_BLANK -> away;
                    case MISPLACED, MISPLACED_WITH_BLANK -> Math.min(1, away);
                    case DOUBLED_MANHATTAN -> 2 * away;
                    case CONFLICTS_BY_PAIRS -> away + 2 * conflicts(tiles, homes, width, cell);
                };
            }
        }
        return sum;
    }

    private static int conflicts(int[] tiles, int[] homes, int width, int cell) {
        int home = homes[tiles[cell]];
        int count = 0;
        for (int later = cell + 1; later < tiles.length; later++) {
            int other = homes[tiles[later]];
            boolean inRow =
                    later / width == cell / width && home / width == cell / width && other / width == cell / width;
            boolean inColumn =
                    later % width == cell % width && home % width == cell % width && other % width == cell % width;
            if (tiles[later] != 0 && other < home && (inRow || inColumn)) {
                count++;
            }
        }
        return count;
    }
}
