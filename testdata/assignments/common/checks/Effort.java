import java.util.ArrayList;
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
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    final int[][] tiles;
    long expanded;
    long generated;
    private final long most;

    private Effort(int[][] tiles, int distance, long most) {
        this.tiles = tiles;
        this.most = most;
        int blank = 0;
        while (tiles[blank / tiles.length][blank % tiles.length] != 0) {
            blank++;
        }
        count(blank, -1, Tiles.manhattan(tiles), distance);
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

    /** Slides tiles in place, since copying boards would take longer than the searches that this is held against. */
    private void count(int blank, int before, int estimate, int movesLeft) {
        if (estimate == 0 || estimate > movesLeft || generated > most) {
            return;
        }
        expanded++;
        int side = tiles.length;
        for (int[] step : STEPS) {
            int row = blank / side + step[0];
            int column = blank % side + step[1];
            int from = row * side + column;
            if (row >= 0 && row < side && column >= 0 && column < side && from != before) {
                generated++;
                int gain = Tiles.away(tiles, row, column);
                swap(from, blank);
                count(from, blank, estimate - gain + Tiles.away(tiles, blank / side, blank % side), movesLeft - 1);
                swap(from, blank);
            }
        }
    }

    private void swap(int cell, int other) {
        int side = tiles.length;
        int tile = tiles[cell / side][cell % side];
        tiles[cell / side][cell % side] = tiles[other / side][other % side];
        tiles[other / side][other % side] = tile;
    }
}
