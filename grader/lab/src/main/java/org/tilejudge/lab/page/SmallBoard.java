package org.tilejudge.lab.page;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/**
 * A board as two SVG elements, one path and one text, so that hundreds make a light page. The middle of its top edge is
 * at (0, 0).
 */
record SmallBoard(Board board) {

    private static final int CELL = 16;
    private static final int BASELINE = 12;

    int width() {
        return board.columns() * CELL;
    }

    int height() {
        return board.rows() * CELL;
    }

    String squares() {
        int side = CELL - 1;
        return tiles().mapToObj(
                        cell -> "M" + left(cell) + " " + top(cell) + "h" + side + "v" + side + "h-" + side + "z")
                .collect(Collectors.joining());
    }

    /** Returns a character for each tile: with ten cells at most, none needs two. */
    String digits() {
        int[] tiles = board.tiles();
        return tiles().mapToObj(cell -> String.valueOf(tiles[cell])).collect(Collectors.joining());
    }

    String digitXs() {
        return tiles().mapToObj(cell -> String.valueOf(left(cell) + (CELL - 1) / 2.0))
                .collect(Collectors.joining(" "));
    }

    String digitYs() {
        return tiles().mapToObj(cell -> String.valueOf(top(cell) + BASELINE)).collect(Collectors.joining(" "));
    }

    private IntStream tiles() {
        return IntStream.range(0, board.rows() * board.columns()).filter(cell -> cell != board.blank());
    }

    private int left(int cell) {
        return cell % board.columns() * CELL - width() / 2;
    }

    private int top(int cell) {
        return cell / board.columns() * CELL;
    }
}
