import java.util.*;
import org.tilejudge.api.*;

public class MySolver implements Solver {
    private static final Move[] MOVES = {Move.UP, Move.LEFT, Move.RIGHT, Move.DOWN};
    private static final int[] STEP = {-3, -1, 1, 3};

    private final Move[] path = new Move[32];
    private int[] cells;
    private int[] target;

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        cells = start.tiles();
        target = goal.tiles();
        for (int bound = 0; parity(cells) == parity(target); bound++) {
            if (search(start.blank(), 0, bound, -1)) {
                return Optional.of(List.of(Arrays.copyOf(path, bound)));
            }
        }
        return Optional.empty();
    }

    private boolean search(int blank, int depth, int bound, int last) {
        int misplaced = 0;
        for (int cell = 0; cell < 9; cell++) {
            misplaced += cells[cell] != 0 && cells[cell] != target[cell] ? 1 : 0;
        }
        if (misplaced == 0 || depth + misplaced > bound) {
            return misplaced == 0;
        }
        for (int move = 0; move < 4; move++) {
            int to = blank + STEP[move];
            if (move + last != 3 && to >= 0 && to < 9 && (to / 3 == blank / 3 || to % 3 == blank % 3)) {
                cells[blank] = cells[to];
                cells[to] = 0;
                path[depth] = MOVES[move];
                if (search(to, depth + 1, bound, move)) {
                    return true;
                }
                cells[to] = cells[blank];
                cells[blank] = 0;
            }
        }
        return false;
    }

    private static int parity(int[] tiles) {
        int inversions = 0;
        for (int i = 0; i < 9; i++) {
            for (int j = i + 1; j < 9; j++) {
                inversions += tiles[j] != 0 && tiles[i] > tiles[j] ? 1 : 0;
            }
        }
        return inversions % 2;
    }
}
