// Is recursive, and adds a fixed detour to a shortest path.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class Padded implements Solver {
    private final List<Move> path = new ArrayList<>();
    private final int[] home = new int[9];

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (parity(start) != parity(goal)) {
            return Optional.empty();
        }
        for (int cell = 0; cell < 9; cell++) {
            home[goal.tiles()[cell]] = cell;
        }
        path.clear();
        for (int bound = 0; ; bound++) {
            if (search(start, goal, bound)) {
                Move aside = goal.moves().get(0);
                Collections.nCopies(4, List.of(aside, aside.opposite())).forEach(path::addAll);
                return Optional.of(new ArrayList<>(path));
            }
        }
    }

    private boolean search(Board board, Board goal, int left) {
        if (manhattan(board) > left) {
            return false;
        }
        if (board.equals(goal)) {
            return true;
        }
        for (Move move : board.moves()) {
            if (path.isEmpty() || path.get(path.size() - 1) != move.opposite()) {
                path.add(move);
                if (search(board.move(move), goal, left - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }

    private int manhattan(Board board) {
        int sum = 0;
        for (int cell = 0; cell < 9; cell++) {
            int tile = board.tile(cell / 3, cell % 3);
            if (tile != 0) {
                sum += Math.abs(home[tile] / 3 - cell / 3) + Math.abs(home[tile] % 3 - cell % 3);
            }
        }
        return sum;
    }

    private static int parity(Board board) {
        int[] tiles = board.tiles();
        int inversions = 0;
        for (int j = 0; j < 9; j++) {
            for (int i = 0; i < j; i++) {
                inversions += tiles[j] != 0 && tiles[i] > tiles[j] ? 1 : 0;
            }
        }
        return inversions % 2;
    }
}
