import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Board {
    private final int[][] tiles;

    public Board(int[][] given) {
        tiles = new int[given.length][given.length];
        for (int cell = 0; cell < cells(); cell++) {
            tiles[cell / given.length][cell % given.length] = given[cell / given.length][cell % given.length];
        }
    }

    public int dimension() { return tiles.length; } // coursera
    public Board twin() { return at(0) == 0 || at(1) == 0 ? swap(2, 3) : swap(0, 1); } // coursera
    public int size() { return tiles.length; } // cos226
    public int tileAt(int row, int col) { // cos226
        if (Math.min(row, col) < 0 || Math.max(row, col) >= tiles.length) throw new IllegalArgumentException(); // cos226
        return tiles[row][col]; // cos226
    } // cos226
    public boolean isSolvable() { // cos226
        int sum = tiles.length % 2 == 0 ? blank() / tiles.length + 1 : 0; // cos226
        for (int i = 0; i < cells(); i++) for (int j = i; j < cells(); j++) if (at(j) > 0 && at(i) > at(j)) sum++; // cos226
        return sum % 2 == 0; // cos226
    } // cos226

    public int hamming() {
        int count = 0;
        for (int cell = 0; cell < cells(); cell++) {
            if (at(cell) != 0 && at(cell) != cell + 1) count++;
        }
        return count;
    }

    public int manhattan() {
        int sum = 0;
        for (int cell = 0; cell < cells(); cell++) {
            if (at(cell) > 0) sum += between(cell, at(cell) - 1);
        }
        return sum;
    }

    public boolean isGoal() {
        return hamming() == 0;
    }

    public Iterable<Board> neighbors() {
        List<Board> all = new ArrayList<>();
        int blank = blank();
        for (int cell = 0; cell < cells(); cell++) {
            if (between(cell, blank) == 1) all.add(swap(cell, blank));
        }
        return all;
    }

    public boolean equals(Object other) {
        return other instanceof Board && Arrays.deepEquals(tiles, ((Board) other).tiles);
    }

    public String toString() {
        return tiles.length + "\n" + Arrays.deepToString(tiles).replace("], ", "\n").replaceAll("[\\[\\],]", "");
    }

    private int cells() { return tiles.length * tiles.length; }

    private int at(int cell) { return tiles[cell / tiles.length][cell % tiles.length]; }

    private int between(int one, int other) {
        return Math.abs(one / tiles.length - other / tiles.length) + Math.abs(one % tiles.length - other % tiles.length);
    }

    private int blank() {
        int cell = 0;
        while (at(cell) != 0) cell++;
        return cell;
    }

    private Board swap(int one, int other) {
        Board next = new Board(tiles);
        next.tiles[one / tiles.length][one % tiles.length] = at(other);
        next.tiles[other / tiles.length][other % tiles.length] = at(one);
        return next;
    }
}
