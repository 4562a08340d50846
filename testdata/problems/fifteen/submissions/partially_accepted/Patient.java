import java.util.*;
import org.tilejudge.api.*;

/** IDA* that looks for a shortest path as long as its patience lasts, and then leans ever harder on its estimate. */
public class Patient implements Solver {
    private final Move[] path = new Move[400];
    private int[] cells;
    private int[][] away;
    private int columns, length, weight;
    private long patience;

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (parity(start) != parity(goal)) return Optional.empty();
        columns = goal.columns();
        int[] target = goal.tiles();
        away = new int[target.length][target.length];
        for (int home = 0; home < target.length; home++) {
            for (int cell = 0; cell < target.length && target[home] != 0; cell++) {
                away[target[home]][cell] =
                        Math.abs(home / columns - cell / columns) + Math.abs(home % columns - cell % columns);
            }
        }
        for (weight = 10; ; weight += 4) {
            cells = start.tiles();
            int h = 0;
            for (int cell = 0; cell < cells.length; cell++) h += away[cells[cell]][cell];
            patience = weight == 10 ? 12_000_000 : 2_000_000;
            for (int bound = weight * h; patience > 0; bound += 20) {
                if (search(start.blank(), -1, 0, h, bound)) return Optional.of(List.of(Arrays.copyOf(path, length)));
            }
        }
    }

    private boolean search(int blank, int from, int g, int h, int bound) {
        length = g;
        if (h == 0 || 10 * g + weight * h > bound || patience-- < 0) return h == 0;
        int column = blank % columns;
        return step(blank, blank - columns, Move.UP, from, g, h, bound)
                || step(blank, blank + columns, Move.DOWN, from, g, h, bound)
                || column > 0 && step(blank, blank - 1, Move.LEFT, from, g, h, bound)
                || column < columns - 1 && step(blank, blank + 1, Move.RIGHT, from, g, h, bound);
    }

    private boolean step(int blank, int to, Move move, int from, int g, int h, int bound) {
        if (to < 0 || to >= cells.length || to == from) return false;
        int tile = cells[blank] = cells[to];
        path[g] = move;
        boolean found = search(to, blank, g + 1, h + away[tile][blank] - away[tile][to], bound);
        cells[to] = tile;
        return found;
    }

    private static int parity(Board board) {
        int[] tiles = board.tiles();
        int count = board.columns() % 2 == 0 ? board.blank() / board.columns() : 0;
        for (int i = 0; i < tiles.length; i++) {
            for (int j = 0; j < i; j++) if (tiles[i] != 0 && tiles[j] > tiles[i]) count++;
        }
        return count % 2;
    }
}
