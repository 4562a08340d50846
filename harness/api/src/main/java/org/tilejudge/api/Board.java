package org.tilejudge.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A sliding puzzle's position: tiles numbered from 1 on a grid of any size, with 0 as the blank. Boards are immutable
 * and equal when their shapes and tiles are, so they serve as keys of a {@code HashMap}.
 *
 * <pre>{@code
 * Board board = Board.parse("283164705");
 * for (Move move : board.moves()) {
 *     Board next = board.move(move);
 * }
 * }</pre>
 */
public final class Board {

    private static final List<Move> SEARCH_ORDER = List.of(Move.LEFT, Move.UP, Move.RIGHT, Move.DOWN);

    /** Every subset of the moves, by its bits in search order, so that {@link #moves} allocates nothing. */
    private static final List<List<Move>> MOVE_SETS = moveSets();

    private final int columns;
    private final int[] tiles;
    private final int blank;

    private Board(int columns, int[] tiles, int blank) {
        this.columns = columns;
        this.tiles = tiles;
        this.blank = blank;
    }

    /**
     * Returns the board with these tiles, row by row.
     *
     * @throws InvalidBoardException unless each of 0 to {@code rows * columns - 1} is there once
     */
    public static Board of(int rows, int columns, int... tiles) {
        if (rows < 1 || columns < 1) {
            throw new InvalidBoardException(
                    "a board needs a row and a column, not " + rows + "x" + columns, "board.no-cells", rows, columns);
        }
        long cells = (long) rows * columns;
        if (tiles.length != cells) {
            throw new InvalidBoardException(
                    "a " + rows + "x" + columns + " board has " + cells + " cells, not " + tiles.length,
                    "board.cell-count",
                    rows,
                    columns,
                    cells,
                    tiles.length);
        }
        int[] copy = tiles.clone();
        requirePermutation(copy);
        int blank = 0;
        while (copy[blank] != 0) {
            blank++;
        }
        return new Board(columns, copy, blank);
    }

    /**
     * Reads {@code 283104765}, or tiles split by spaces or commas, with {@code 0}, {@code x} or {@code _} as the blank.
     * Slashes, line ends or inner brackets end rows, as in {@code 1 2 3/4 0 5} and {@code [[1,2,3],[4,0,5]]}; without
     * them the board must be square.
     *
     * @throws InvalidBoardException if the text is no board; the message says why
     */
    public static Board parse(String text) {
        return BoardParser.parse(text);
    }

    /** Returns the board's height. */
    public int rows() {
        return tiles.length / columns;
    }

    /** Returns the board's width. */
    public int columns() {
        return columns;
    }

    /** Returns the tile in a cell, or 0 for the blank. Rows and columns count from 0 at the top left. */
    public int tile(int row, int column) {
        if (row < 0 || row >= rows() || column < 0 || column >= columns) {
            throw new IndexOutOfBoundsException(
                    "no row " + row + ", column " + column + " on a " + rows() + "x" + columns + " board");
        }
        return tiles[row * columns + column];
    }

    /** Returns a copy of the tiles, row by row. */
    public int[] tiles() {
        return tiles.clone();
    }

    /** Returns the blank's index in {@link #tiles}. */
    public int blank() {
        return blank;
    }

    /** Tells whether the blank stays on the board if it goes this way. */
    public boolean canMove(Move move) {
        return switch (move) {
            case UP -> blank >= columns;
            case DOWN -> blank + columns < tiles.length;
            case LEFT -> blank % columns > 0;
            case RIGHT -> blank % columns < columns - 1;
        };
    }

    /** Returns the legal moves in the order left, up, right, down. The list cannot be changed. */
    public List<Move> moves() {
        int set = 0;
        for (int bit = 0; bit < SEARCH_ORDER.size(); bit++) {
            set |= canMove(SEARCH_ORDER.get(bit)) ? 1 << bit : 0;
        }
        return MOVE_SETS.get(set);
    }

    /**
     * Returns the board after the blank has gone this way. This board stays as it is.
     *
     * @throws IllegalArgumentException if the blank would leave the board
     */
    public Board move(Move move) {
        if (!canMove(move)) {
            throw new IllegalArgumentException("the blank cannot move " + move + " on " + this);
        }
        int target = blank
                + switch (move) {
                    case UP -> -columns;
                    case DOWN -> columns;
                    case LEFT -> -1;
                    case RIGHT -> 1;
                };
        int[] next = tiles.clone();
        next[blank] = next[target];
        next[target] = 0;
        return new Board(columns, next, target);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && columns == board.columns && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    /** Returns text such as {@code 1 2 3/4 0 5}, which {@link #parse} reads back. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(tiles[0]);
        for (int cell = 1; cell < tiles.length; cell++) {
            text.append(cell % columns == 0 ? '/' : ' ').append(tiles[cell]);
        }
        // Without a slash, a lone row would be read as a square.
        return rows() == 1 ? text + "/" : text.toString();
    }

    private static void requirePermutation(int[] tiles) {
        int[] counts = new int[tiles.length];
        int repeated = -1;
        for (int tile : tiles) {
            if (tile < 0 || tile >= tiles.length) {
                throw new InvalidBoardException(
                        "tile " + tile + " is not among this board's 0 to " + (tiles.length - 1),
                        "board.tile-range",
                        tile,
                        tiles.length - 1);
            }
            if (++counts[tile] > 1) {
                repeated = tile;
            }
        }
        for (int tile = 0; tile < counts.length; tile++) {
            if (counts[tile] == 0) {
                throw repeatedAndMissing(repeated, tile);
            }
        }
    }

    private static InvalidBoardException repeatedAndMissing(int repeated, int missing) {
        if (repeated == 0) {
            return new InvalidBoardException(
                    "the blank is repeated and tile " + missing + " is missing", "board.blank-repeated", missing);
        }
        if (missing == 0) {
            return new InvalidBoardException(
                    "tile " + repeated + " is repeated and the blank is missing", "board.blank-missing", repeated);
        }
        return new InvalidBoardException(
                "tile " + repeated + " is repeated and tile " + missing + " is missing",
                "board.tile-repeated",
                repeated,
                missing);
    }

    private static List<List<Move>> moveSets() {
        List<List<Move>> sets = new ArrayList<>();
        for (int set = 0; set < 1 << SEARCH_ORDER.size(); set++) {
            List<Move> moves = new ArrayList<>();
            for (int bit = 0; bit < SEARCH_ORDER.size(); bit++) {
                if ((set >> bit & 1) == 1) {
                    moves.add(SEARCH_ORDER.get(bit));
                }
            }
            sets.add(List.copyOf(moves));
        }
        return List.copyOf(sets);
    }
}
