import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class Board {
    private final int n;
    private final int[] cells;

    public Board(int[][] tiles) {
        this(tiles.length, Arrays.stream(tiles).flatMapToInt(Arrays::stream).toArray());
    }

    private Board(int n, int[] cells) {
        this.n = n;
        this.cells = cells;
    }

    public int dimension() {
        return n;
    }

    public Board twin() {
        int first = blank() < 2 ? n : 0;
        return swapped(first, first + 1);
    }

    public int hamming() {
        return misplaced();
    }

    public int manhattan() {
        int sum = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            int home = cells[cell] - 1;
            sum += home < 0 ? 0 : Math.abs(home / n - cell / n) + Math.abs(home % n - cell % n);
        }
        return sum;
    }

    public boolean isGoal() {
        return misplaced() == 0;
    }

    public Iterable<Board> neighbors() {
        int blank = blank();
        List<Board> neighbors = new ArrayList<>(4);
        for (int from : new int[] {blank - n, blank + n, blank - 1, blank + 1}) {
            if (from >= 0 && from < cells.length && (from / n == blank / n || from % n == blank % n)) {
                neighbors.add(swapped(blank, from));
            }
        }
        return neighbors;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && Arrays.equals(cells, board.cells);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(n);
        for (int cell = 0; cell < cells.length; cell++) {
            text.append(cell % n == 0 ? '\n' : ' ').append(cells[cell]);
        }
        return text.append('\n').toString();
    }

    private int misplaced() {
        int count = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            count += cells[cell] != 0 && cells[cell] != cell + 1 ? 1 : 0;
        }
        return count;
    }

    private int blank() {
        int cell = 0;
        while (cells[cell] != 0) {
            cell++;
        }
        return cell;
    }

    private Board swapped(int one, int other) {
        int[] copy = cells.clone();
        copy[one] = cells[other];
        copy[other] = cells[one];
        return new Board(n, copy);
    }
}
