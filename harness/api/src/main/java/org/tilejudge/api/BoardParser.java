package org.tilejudge.api;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads boards as people type them. See {@link Board#parse}. */
final class BoardParser {

    private static final String OPENING = "[{(";
    private static final String CLOSING = "]})";
    private static final String ROW_ENDS = "/\r\n" + CLOSING;
    private static final String SEPARATORS = " \t,、" + OPENING;
    private static final List<String> BLANKS = List.of("x", "X", "_");

    /** Up to here every tile is one digit, so that tiles need nothing between them. */
    private static final int MOST_COMPACT_CELLS = 10;

    private static final int MOST_DIGITS = 9;

    private BoardParser() {}

    static Board parse(String text) {
        String body = withoutOuterBrackets(halfWidth(text).strip());
        List<List<String>> rows = rows(body);
        if (rows.isEmpty()) {
            throw new InvalidBoardException(
                    "there are no tiles; write them like 283104765 or 1 2 3/4 0 5", "board.no-tiles");
        }
        int[] tiles = tiles(rows);
        if (hasAny(body, ROW_ENDS)) {
            return Board.of(rows.size(), rows.get(0).size(), tiles);
        }
        int side = (int) Math.round(Math.sqrt(tiles.length));
        if (side * side != tiles.length) {
            throw new InvalidBoardException(
                    tiles.length + " tiles make no square; a 3x3 board has 9, and"
                            + " other shapes need slashes between rows, as in 1 2 3/4 0 5",
                    "board.not-square",
                    tiles.length);
        }
        return Board.of(side, side, tiles);
    }

    /** Chinese input methods type full-width digits, commas and spaces. */
    private static String halfWidth(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return Normalizer.normalize(text, Normalizer.Form.NFKC);
            }
        }
        return text;
    }

    private static String withoutOuterBrackets(String text) {
        int depth = 0;
        int outerEnd = -1;
        for (int i = 0; i < text.length() && depth >= 0; i++) {
            if (OPENING.indexOf(text.charAt(i)) >= 0) {
                depth++;
            } else if (CLOSING.indexOf(text.charAt(i)) >= 0 && --depth == 0 && outerEnd < 0) {
                outerEnd = i;
            }
        }
        if (depth != 0) {
            throw new InvalidBoardException("its brackets don't match", "board.brackets");
        }
        boolean wrapped = outerEnd > 0 && outerEnd == text.length() - 1 && OPENING.indexOf(text.charAt(0)) >= 0;
        return wrapped ? text.substring(1, outerEnd).strip() : text;
    }

    private static List<List<String>> rows(String body) {
        List<List<String>> rows = new ArrayList<>();
        for (String row : split(body, ROW_ENDS)) {
            List<String> words = split(row, SEPARATORS);
            if (!words.isEmpty()) {
                rows.add(words);
            }
        }
        if (isCompact(rows)) {
            for (int row = 0; row < rows.size(); row++) {
                rows.set(row, List.of(rows.get(row).get(0).split("")));
            }
        }
        return rows;
    }

    private static boolean isCompact(List<List<String>> rows) {
        int characters = 0;
        for (List<String> row : rows) {
            if (row.size() > 1) {
                return false;
            }
            characters += row.get(0).length();
        }
        return characters <= MOST_COMPACT_CELLS;
    }

    private static int[] tiles(List<List<String>> rows) {
        int columns = rows.get(0).size();
        List<String> words = new ArrayList<>();
        for (List<String> row : rows) {
            if (row.size() != columns) {
                int number = words.size() / columns + 1;
                throw new InvalidBoardException(
                        "row " + number + " has " + row.size() + " tiles where the first has " + columns,
                        "board.row-length",
                        number,
                        row.size(),
                        columns);
            }
            words.addAll(row);
        }
        int[] tiles = new int[words.size()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = tile(words.get(cell));
        }
        return tiles;
    }

    private static int tile(String word) {
        if (BLANKS.contains(word)) {
            return 0;
        }
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                String character = Character.toString(word.codePointAt(i));
                throw new InvalidBoardException(
                        "'" + character + "' is no tile; tiles are numbers, and the blank is 0, x or _",
                        "board.not-a-tile",
                        character);
            }
        }
        if (word.length() > MOST_DIGITS) {
            throw new InvalidBoardException(
                    "on a board of more than ten cells, put spaces between the tiles", "board.needs-spaces");
        }
        return Integer.parseInt(word);
    }

    private static List<String> split(String text, String delimiters) {
        List<String> parts = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(text, delimiters);
        while (tokens.hasMoreTokens()) {
            parts.add(tokens.nextToken());
        }
        return parts;
    }

    private static boolean hasAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
