package org.tilejudge.lab.page;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/** A board in SVG: one path for its tiles, and a label on each. The middle of its top edge is at (0, 0). */
record SmallBoard(Board board) {

    private static final int CELL = 16;
    private static final int BASELINE = 12;

    /** A tile's number, at the middle of its baseline. */
    record Label(int tile, double x, int y) {}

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

    List<Label> labels() {
        int[] tiles = board.tiles();
        return tiles().mapToObj(cell -> new Label(tiles[cell], left(cell) + (CELL - 1) / 2.0, top(cell) + BASELINE))
                .toList();
    }

    /** Two digits need smaller type. */
    int fontSize() {
        return board.rows() * board.columns() > 10 ? 10 : 12;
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
