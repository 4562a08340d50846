// Changes one static board in place, and puts back the tiles but not the letters.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class OneBuffer implements Solver {
    private static final Move[] MOVES = {Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT};
    private static final StringBuilder letters = new StringBuilder();
    private static int[] tiles, target;

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        tiles = start.tiles();
        target = goal.tiles();
        for (int limit = 0; ; limit++) {
            letters.setLength(0);
            if (search(start.blank(), -1, limit)) {
                return Optional.of(letters.chars().mapToObj(letter -> MOVES["udlr".indexOf(letter)]).toList());
            }
        }
    }

    private static boolean search(int blank, int before, int left) {
        if (left == 0) {
            return Arrays.equals(tiles, target);
        }
        for (int way = 0; way < 4; way++) {
            int next = blank + new int[] {-3, 3, -1, 1}[way];
            if (next >= 0 && next < 9 && next != before && (way < 2 || next / 3 == blank / 3)) {
                tiles[blank] = tiles[next];
                tiles[next] = 0;
                letters.append("udlr".charAt(way));
                if (search(next, blank, left - 1)) { // Here.
                    return true;
                }
                tiles[next] = tiles[blank];
                tiles[blank] = 0;
            }
        }
        return false;
    }

    private static boolean odd(Board board) {
        int[] tiles = board.tiles();
        boolean odd = false;
        for (int j = 0; j < 9; j++) {
            for (int i = 0; i < j; i++) {
                odd ^= tiles[j] != 0 && tiles[i] > tiles[j];
            }
        }
        return odd;
    }
}
