package org.tilejudge.view;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.tilejudge.api.Board;
import org.tilejudge.message.Message;

/** Boards of one shape, drawn side by side under their captions. */
public final class BoardRow {

    private static final String GAP = "    ";

    private final List<Message> captions = new ArrayList<>();
    private final List<Board> boards = new ArrayList<>();

    /** Adds a board on the right. */
    public BoardRow add(Message caption, Board board) {
        captions.add(caption);
        boards.add(board);
        return this;
    }

    /** Prints the boards behind an indent. */
    public void print(Screen screen, String indent) {
        List<String> shown =
                captions.stream().map(caption -> caption.in(screen.language())).toList();
        screen.line(Screen.Tone.FAINT, indent + line(shown, shown::get));
        for (int row = 0; row < boards.get(0).rows(); row++) {
            int own = row;
            screen.line(indent + line(shown, index -> tiles(boards.get(index), own)));
        }
    }

    private String line(List<String> shown, IntFunction<String> cell) {
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < boards.size(); index++) {
            int width = Math.max(
                    Table.width(shown.get(index)), tiles(boards.get(index), 0).length());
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
