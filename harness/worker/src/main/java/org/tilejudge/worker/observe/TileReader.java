package org.tilejudge.worker.observe;

import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.worker.wire.PackedBoards;

/** Reads the tiles of a board of one shape from the arrays, lists, text and numbers in which people keep them. */
final class TileReader {

    private static final int BLANK = -1;
    private static final String SEPARATORS = " ,;:[](){}/|\t\r\n";
    private static final int MOST_CHARS = 120;

    private final int rows;
    private final int columns;
    private final int cells;
    private final int[] tiles;

    TileReader(Board goal) {
        rows = goal.rows();
        columns = goal.columns();
        cells = rows * columns;
        tiles = new int[cells];
    }

    /** Returns the length of an array or a list, and -1 for anything else. */
    static int length(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.size();
        }
        return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    static @Nullable Object element(Object sequence, int index) {
        return sequence instanceof List<?> list ? list.get(index) : Array.get(sequence, index);
    }

    /** Returns the array or list that holds the first tile, or {@code null} if the value hasn't a board's size. */
    @Nullable
    Object storage(Object value) {
        int length = length(value);
        if (length >= rows && length <= rows + 2 && length(element(value, 1 % length)) >= columns) {
            return element(value, 1 % length);
        }
        return length == cells || length == cells + 1 ? value : null;
    }

    /** Reads a value that has a {@link #storage}. Rows and cells may be counted from 1. */
    long ofSequence(Object value, int first) {
        int length = length(value);
        boolean isGrid = length(element(value, 1 % length)) >= columns;
        if (length < first + (isGrid ? rows : cells)) {
            return PackedBoards.NONE;
        }
        for (int cell = 0; cell < cells; cell++) {
            Object row = isGrid ? element(value, first + cell / columns) : value;
            int index = first + (isGrid ? cell % columns : cell);
            if (row == null || index >= length(row)) {
                return PackedBoards.NONE;
            }
            tiles[cell] = row instanceof int[] numbers ? ofNumber(numbers[index]) : tile(element(row, index));
        }
        return packed();
    }

    long ofBoard(Board board) {
        return board.rows() == rows && board.columns() == columns
                ? PackedBoards.pack(board.tiles())
                : PackedBoards.NONE;
    }

    long ofText(String text) {
        if (text.length() < cells || text.length() > MOST_CHARS) {
            return PackedBoards.NONE;
        }
        boolean isDense = text.length() == cells;
        int count = 0;
        boolean inNumber = false;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            boolean goesOn = inNumber && Character.isDigit(next);
            inNumber = !isDense && cells > 10 && Character.isDigit(next);
            if (goesOn) {
                tiles[count - 1] = 10 * tiles[count - 1] + ofCharacter(next);
            } else if (isDense || SEPARATORS.indexOf(next) < 0) {
                if (count == cells) {
                    return PackedBoards.NONE;
                }
                tiles[count++] = ofCharacter(next);
            }
        }
        return count == cells ? packed() : PackedBoards.NONE;
    }

    /** Reads a digit a tile. A blank in the first cell has no digit. */
    long ofDecimal(long number) {
        long left = number;
        for (int cell = cells - 1; cell >= 0 && left >= 0; cell--) {
            tiles[cell] = (int) (left % 10);
            left /= 10;
        }
        return left == 0 ? packed() : PackedBoards.NONE;
    }

    /** Reads four bits a tile, with the first cell lowest or highest. */
    long ofBits(long number, ByteOrder order) {
        if (cells < PackedBoards.MOST_CELLS && number >>> (4 * cells) != 0) {
            return PackedBoards.NONE;
        }
        for (int cell = 0; cell < cells; cell++) {
            tiles[cell] = PackedBoards.tile(number, order == ByteOrder.LITTLE_ENDIAN ? cell : cells - 1 - cell);
        }
        return packed();
    }

    /** Every tile must be there once. Whatever is in the one cell that is left stands for the blank. */
    private long packed() {
        int seen = 0;
        for (int cell = 0; cell < cells; cell++) {
            int tile = tiles[cell] > 0 && tiles[cell] < cells ? tiles[cell] : 0;
            tiles[cell] = tile;
            seen |= 1 << tile;
        }
        return seen == (1 << cells) - 1 ? PackedBoards.pack(tiles) : PackedBoards.NONE;
    }

    private int tile(@Nullable Object value) {
        if (value instanceof Character character) {
            return ofCharacter(character);
        }
        if (value instanceof String text) {
            return ofWord(text.strip());
        }
        if (value instanceof Integer || value instanceof Byte || value instanceof Short || value instanceof Long) {
            return ofNumber(((Number) value).intValue());
        }
        Object number = value == null ? null : OwnFields.onlyValue(value);
        return number == null ? BLANK : tile(number);
    }

    private int ofWord(String word) {
        if (word.length() == 1) {
            return ofCharacter(word.charAt(0));
        }
        return word.length() == 2 && word.charAt(0) == '1' ? 10 + ofCharacter(word.charAt(1)) : BLANK;
    }

    private static int ofNumber(int number) {
        return number >= '0' ? number - '0' : number;
    }

    private int ofCharacter(char character) {
        int letter = Character.digit(character, 16);
        return character < cells ? character : letter >= 0 ? letter : character - '0';
    }
}
