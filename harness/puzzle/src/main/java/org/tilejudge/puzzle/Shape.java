package org.tilejudge.puzzle;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;

/** A board's height and width, written {@code 2x4} for two rows of four. */
public record Shape(int rows, int columns) {

    /** What users call the {@link #spiralGoal}. */
    public static final String SPIRAL = "spiral";

    /** Refuses a shape that no board can have. */
    public Shape {
        if (rows < 1 || columns < 1) {
            throw new InputException(Message.of("puzzle.shape.no-cells", rows, columns));
        }
        if ((long) rows * columns > Integer.MAX_VALUE) {
            throw new InputException(Message.of("puzzle.shape.too-many-cells", rows, columns));
        }
    }

    /** Returns this board's shape. */
    public static Shape of(Board board) {
        return new Shape(board.rows(), board.columns());
    }

    /**
     * Reads {@code 2x4}, {@code 2X4} or {@code 2×4}. Sides end at 999, so that a typing mistake cannot ask for a board
     * that fills the heap.
     *
     * @throws IllegalArgumentException if the text is no shape
     */
    public static Shape parse(String text) {
        Matcher sides = Pattern.compile("(\\d{1,3})\\s*[xX×]\\s*(\\d{1,3})").matcher(text.strip());
        if (!sides.matches()) {
            throw new InputException(Message.of("puzzle.shape.unreadable", text));
        }
        return new Shape(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    /** Returns the number of cells, the blank's included. */
    public int cells() {
        return rows * columns;
    }

    /** Returns the usual goal: the tiles in order, then the blank. */
    public Board goal() {
        return goalWithBlankAt(cells() - 1);
    }

    /** Returns the goal whose tiles wind clockwise from the top left corner to the blank, such as 123804765. */
    public Board spiralGoal() {
        int[] tiles = new int[cells()];
        int row = 0;
        int column = 0;
        int down = 0;
        int right = 1;
        for (int tile = 1; tile < tiles.length; tile++) {
            tiles[row * columns + column] = tile;
            boolean isInside = row + down >= 0 && row + down < rows && column + right >= 0 && column + right < columns;
            if (!isInside || tiles[(row + down) * columns + column + right] != 0) {
                int turned = right;
                right = -down;
                down = turned;
            }
            row += down;
            column += right;
        }
        return Board.of(rows, columns, tiles);
    }

    /** Returns the goals that books and courses use: the blank last, the blank first, and the spiral. */
    public List<Board> usualGoals() {
        return List.of(goal(), goalWithBlankAt(0), spiralGoal());
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }

    /** Returns the board whose tiles are in order around the blank in this cell. */
    Board goalWithBlankAt(int blank) {
        int[] tiles = new int[cells()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = cell < blank ? cell + 1 : cell;
        }
        tiles[blank] = 0;
        return Board.of(rows, columns, tiles);
    }

    /** Returns the cells beside this one. */
    int[] neighbours(int cell) {
        return IntStream.of(
                        cell % columns > 0 ? cell - 1 : -1,
                        cell - columns,
                        cell % columns < columns - 1 ? cell + 1 : -1,
                        cell + columns)
                .filter(next -> next >= 0 && next < cells())
                .toArray();
    }

    /** Tells whether this is a single row or column, where tiles cannot pass each other. */
    boolean isLine() {
        return rows == 1 || columns == 1;
    }

    static void requireSame(Board start, Board goal) {
        if (start.columns() != goal.columns() || start.rows() != goal.rows()) {
            throw new InputException(Message.of("board.shapes-differ", of(start), of(goal)));
        }
    }
}
