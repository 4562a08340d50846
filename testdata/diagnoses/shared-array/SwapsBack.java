// Stores its one grid, and then takes the move back in it.
// problem: eight
import java.util.*;
import org.tilejudge.api.*;

public class SwapsBack implements Solver {
    record Grid(int[][] cells, int row, int column, List<Move> moves) {}

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        if (odd(start) != odd(goal)) {
            return Optional.empty();
        }
        Deque<Grid> queue = new ArrayDeque<>();
        queue.add(new Grid(rows(start), start.blank() / 3, start.blank() % 3, List.of()));
        Set<String> seen = new HashSet<>();
        while (!queue.isEmpty()) {
            Grid grid = queue.poll();
            if (Arrays.deepEquals(grid.cells, rows(goal))) {
                return Optional.of(grid.moves);
            }
            for (Move move : Move.values()) {
                int row = grid.row + (move == Move.UP ? -1 : move == Move.DOWN ? 1 : 0);
                int column = grid.column + (move == Move.LEFT ? -1 : move == Move.RIGHT ? 1 : 0);
                if (row >= 0 && row < 3 && column >= 0 && column < 3) {
                    int[][] cells = grid.cells;
                    cells[grid.row][grid.column] = cells[row][column];
                    cells[row][column] = 0;
                    List<Move> moves = new ArrayList<>(grid.moves);
                    moves.add(move);
                    if (seen.add(Arrays.deepToString(cells))) {
                        queue.add(new Grid(cells, row, column, moves)); // Here.
                    }
                    cells[row][column] = cells[grid.row][grid.column];
                    cells[grid.row][grid.column] = 0;
                }
            }
        }
        return Optional.empty();
    }

    private static int[][] rows(Board board) {
        int[][] rows = new int[3][3];
        for (int cell = 0; cell < 9; cell++) {
            rows[cell / 3][cell % 3] = board.tiles()[cell];
        }
        return rows;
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
