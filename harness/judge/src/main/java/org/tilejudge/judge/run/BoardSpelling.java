package org.tilejudge.judge.run;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.support.Texts;

/** How a board is written for a program. */
public enum BoardSpelling {
    /** {@code 1 2 3 4 5 6 7 8 0}. */
    SPACED(" ", " "),
    /** {@code 123456780}. */
    DIGITS("", ""),
    /** A line for each row, as in {@code 1 2 3}. */
    ROWS(" ", "\n"),
    /** {@code 1,2,3,4,5,6,7,8,0}. */
    COMMAS(",", ","),
    /** A line for each tile. */
    LINES("\n", "\n"),
    /** A line for each row, as in {@code 123}. */
    DIGIT_ROWS("", "\n"),
    /** A line for each row, as in {@code 1,2,3}. */
    COMMA_ROWS(",", "\n"),
    /** {@code 123 456 780}. */
    GROUPS("", " ");

    private final String betweenTiles;
    private final String betweenRows;

    BoardSpelling(String betweenTiles, String betweenRows) {
        this.betweenTiles = betweenTiles;
        this.betweenRows = betweenRows;
    }

    /** Writes a board with this sign for its blank. */
    public String write(Board board, String blank) {
        return IntStream.range(0, board.rows())
                .mapToObj(row -> IntStream.range(0, board.columns())
                        .mapToObj(column -> tile(board.tile(row, column), blank))
                        .collect(joining(betweenTiles)))
                .collect(joining(betweenRows));
    }

    /** Tells whether tiles of two digits would run together. */
    public boolean needsOneDigit() {
        return betweenTiles.isEmpty();
    }

    /** Tells whether commas stand between tiles. */
    public boolean hasCommas() {
        return betweenTiles.equals(",");
    }

    /** Tells whether each row has a line. */
    public boolean hasRows() {
        return betweenRows.equals("\n") && this != LINES;
    }

    /** Returns the placeholder for a board in this spelling. */
    public String of(Placeholders.Role role) {
        return "<" + Texts.word(role) + (this == SPACED ? "" : " " + Texts.word(this)) + ">";
    }

    static String tile(int tile, String blank) {
        return tile == 0 ? blank : Integer.toString(tile);
    }
}
