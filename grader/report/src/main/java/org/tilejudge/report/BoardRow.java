package org.tilejudge.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.tilejudge.api.Board;

/** Boards of one shape, drawn side by side under their captions. */
public final class BoardRow {

    private static final String GAP = "    ";

    private final List<String> captions = new ArrayList<>();
    private final List<Board> boards = new ArrayList<>();

    /** Adds a board on the right. */
    public BoardRow add(String caption, Board board) {
        captions.add(caption);
        boards.add(board);
        return this;
    }

    /** Prints the boards behind an indent. */
    public void print(Screen screen, String indent) {
        captions.replaceAll(screen.language()::translate);
        screen.line(Screen.Tone.FAINT, indent + line(captions::get));
        for (int row = 0; row < boards.get(0).rows(); row++) {
            int shown = row;
            screen.line(indent + line(index -> tiles(boards.get(index), shown)));
        }
    }

    private String line(IntFunction<String> cell) {
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < boards.size(); index++) {
            int width = Math.max(
                    Table.width(captions.get(index)),
                    tiles(boards.get(index), 0).length());
            line.append(Table.left(cell.apply(index), width)).append(GAP);
        }
        return line.toString().stripTrailing();
    }

    private static String tiles(Board board, int row) {
        int width = Integer.toString(board.rows() * board.columns() - 1).length();
        StringJoiner tiles = new StringJoiner(" ");
        for (int column = 0; column < board.columns(); column++) {
            int tile = board.tile(row, column);
            tiles.add(Table.right(tile == 0 ? "_" : Integer.toString(tile), width));
        }
        return tiles.toString();
    }
}
