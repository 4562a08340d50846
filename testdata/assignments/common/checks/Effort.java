import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.tilejudge.kit.Boards;
import org.tilejudge.kit.TestClock;

/**
 * The most that one A* search can do on a board, whichever way it breaks ties, if it goes by Manhattan distance and
 * never adds the board that it has just come from.
 */
final class Effort {
    private static final int MOST_DRAWS = 60;

    final int[][] tiles;
    long expanded;
    long generated;

    private Effort(int[][] tiles, int distance, long most) {
        this.tiles = tiles;
        count(tiles, tiles, distance, most);
    }

    static Effort of(int[][] tiles) {
        return TestClock.paused(() -> new Effort(tiles, Boards.distance(tiles), Long.MAX_VALUE));
    }

    /** Returns up to this many boards at a distance, each of which makes a search generate a number of nodes in a range. */
    static List<int[][]> boards(int side, int distance, int count, long least, long most) {
        return TestClock.paused(() -> {
            Random random = Boards.random(side, distance);
            List<int[][]> boards = new ArrayList<>();
            for (int draw = 0; boards.isEmpty() || (draw < MOST_DRAWS && boards.size() < count); draw++) {
                Effort effort = new Effort(Boards.at(side, distance, random), distance, most);
                if (effort.generated >= least && effort.generated <= most) {
                    boards.add(effort.tiles);
                }
            }
            return boards;
        });
    }

    private void count(int[][] board, int[][] before, int movesLeft, long most) {
        int estimate = Tiles.manhattan(board);
        if (estimate == 0 || estimate > movesLeft || generated > most) {
            return;
        }
        expanded++;
        for (int[][] next : Boards.neighbours(board)) {
            if (!Arrays.deepEquals(next, before)) {
                generated++;
                count(next, board, movesLeft - 1, most);
            }
        }
    }
}
