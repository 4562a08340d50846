import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.tilejudge.kit.Boards;

/** Boards to try, and what is true of them. */
final class Tiles {
    private Tiles() {}

    /** Returns boards of one size, the simplest first: the goal, those near it, and random ones. */
    static List<int[][]> samples(int side) {
        List<int[][]> boards = new ArrayList<>();
        boards.add(Boards.goal(side));
        if (side <= 10) {
            boards.addAll(Boards.neighbours(Boards.goal(side)));
        }
        Random random = Boards.random(side);
        for (int count = 0; count < (side <= 10 ? 60 : 2); count++) {
            boards.add(Boards.shuffled(side, random));
        }
        return boards;
    }

    /** Reads a board from its toString, which has the side and then the rows. */
    static int[][] of(Board board) {
        Assertions.assertNotNull(board, "a board");
        String[] words = board.toString().strip().split("\\s+");
        boolean areNumbers = Arrays.stream(words).allMatch(Pattern.compile("-?\\d{1,9}").asMatchPredicate());
        int side = areNumbers ? Integer.parseInt(words[0]) : 0;
        Assertions.assertTrue(
                side > 0 && words.length == 1 + side * side, "toString() must give n, and then n rows of n tiles");
        int[][] tiles = new int[side][side];
        for (int cell = 0; cell < side * side; cell++) {
            tiles[cell / side][cell % side] = Integer.parseInt(words[cell + 1]);
        }
        return tiles;
    }

    static List<int[][]> ofAll(Iterable<Board> boards) {
        Assertions.assertNotNull(boards, "the boards");
        List<int[][]> all = new ArrayList<>();
        boards.forEach(board -> all.add(of(board)));
        return all;
    }

    /** Returns how many moves the tile in a cell is from its place. The blank has none to make. */
    static int away(int[][] tiles, int row, int column) {
        int home = tiles[row][column] - 1;
        return home < 0 ? 0 : Math.abs(home / tiles.length - row) + Math.abs(home % tiles.length - column);
    }

    static int manhattan(int[][] tiles) {
        int sum = 0;
        for (int cell = 0; cell < tiles.length * tiles.length; cell++) {
            sum += away(tiles, cell / tiles.length, cell % tiles.length);
        }
        return sum;
    }

    static int hamming(int[][] tiles) {
        int count = 0;
        for (int cell = 0; cell < tiles.length * tiles.length; cell++) {
            count += Math.min(1, away(tiles, cell / tiles.length, cell % tiles.length));
        }
        return count;
    }

    /** Swaps the first two tiles of the first row that has no blank among them, which changes whether it is solvable. */
    static int[][] swapped(int[][] tiles) {
        int[][] other = Boards.copy(tiles);
        int row = tiles[0][0] != 0 && tiles[0][1] != 0 ? 0 : 1;
        other[row][0] = tiles[row][1];
        other[row][1] = tiles[row][0];
        return other;
    }
}
