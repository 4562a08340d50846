package org.tilejudge.judge.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Numbers that follow each other in a line, with only punctuation, spaces or a sign for the blank between them.
 *
 * @param line the whole line
 */
record TileGroup(String line, List<Tile> tiles) {
    /** The letters among them count only where no other letter is beside them. */
    private static final Pattern BLANK_SIGN =
            Pattern.compile("(?<![\\p{L}_*#.-])[xXbBE_*#.□■空-](?![\\p{L}_*#.-])|\\bnull\\b");

    private static final Pattern BREAK = Pattern.compile("[\\p{L}:=>→]");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\d-])-1(?!\\d|-\\d)|\\d++");
    private static final int MOST_ONE_DIGIT_CELLS = 10;
    private static final int NO_TILE = 999;

    /** A number, which is 0 where it stands for the blank, and its place in the line. */
    record Tile(int value, int start, int end) {}

    /** Returns a line's groups. On a small board each digit is a tile, and on any the blank may be -1 or the size. */
    static List<TileGroup> in(String line, int cells) {
        List<TileGroup> groups = new ArrayList<>();
        List<Tile> tiles = new ArrayList<>();
        int end = 0;
        for (Matcher number = NUMBER.matcher(line); number.find(); end = number.end()) {
            if (!tiles.isEmpty() && breaks(line.substring(end, number.start()))) {
                groups.add(new TileGroup(line, tiles));
                tiles = new ArrayList<>();
            }
            boolean isOneTile = cells > MOST_ONE_DIGIT_CELLS || line.charAt(number.start()) == '-';
            int width = isOneTile ? number.end() - number.start() : 1;
            for (int at = number.start(); at < number.end(); at += width) {
                int value = width > 2 ? NO_TILE : Integer.parseInt(line, at, at + width, 10);
                tiles.add(new Tile(value == -1 || value == cells ? 0 : value, at, at + width));
            }
        }
        if (!tiles.isEmpty()) {
            groups.add(new TileGroup(line, tiles));
        }
        return groups;
    }

    int size() {
        return tiles.size();
    }

    TileGroup part(int from, int count) {
        return new TileGroup(line, tiles.subList(from, from + count));
    }

    List<Integer> values() {
        return tiles.stream().map(Tile::value).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Tells whether cutting before this tile would split a number. */
    boolean isWithinANumber(int index) {
        return index > 0 && index < size() && gapBefore(index).isEmpty();
    }

    /** Returns the text between a tile and the one before. */
    String gapBefore(int index) {
        return line.substring(tiles.get(index - 1).end(), tiles.get(index).start());
    }

    /** Returns before which tile a sign for the blank stands, if there is just one such place. */
    OptionalInt blankSign() {
        int[] inner = IntStream.range(1, size())
                .filter(index -> hasSign(gapBefore(index)))
                .toArray();
        if (inner.length > 0) {
            return inner.length == 1 ? OptionalInt.of(inner[0]) : OptionalInt.empty();
        }
        // At either end, a sign is as far from its neighbour as tiles are from each other.
        int reach = gapBefore(1).length() + 1;
        int start = tiles.get(0).start();
        int end = tiles.get(size() - 1).end();
        if (hasSign(start - reach, start)) {
            return OptionalInt.of(0);
        }
        return hasSign(end, end + reach) ? OptionalInt.of(size()) : OptionalInt.empty();
    }

    /**
     * Returns before which tile a row lacks its blank, going by the board's whole rows. That is the first that
     * stands too far right, counted in bars if they have those, in gaps if they aren't aligned, and else in characters.
     */
    int blankBeside(List<TileGroup> whole) {
        // The first row may have a label in front.
        TileGroup model = whole.get(whole.size() - 1);
        boolean hasRules = model.gapBefore(1).contains("|");
        boolean isRagged = whole.stream()
                        .anyMatch(row -> row.tiles.stream().anyMatch(tile -> tile.end - tile.start > 1))
                && whole.stream()
                        .allMatch(row -> row.tiles.get(0).start == 0
                                && IntStream.range(1, row.size())
                                        .allMatch(index -> row.gapBefore(index).equals(" ")));
        return IntStream.range(0, size())
                .filter(index -> {
                    Tile own = tiles.get(index);
                    Tile other = model.tiles.get(index);
                    if (hasRules) {
                        return rulesBefore(own) > model.rulesBefore(other);
                    }
                    return isRagged
                            ? (index == 0 ? own.start > 0 : gapBefore(index).length() > 1)
                            : own.start > other.start && own.end > other.end;
                })
                .findFirst()
                .orElse(size());
    }

    private long rulesBefore(Tile tile) {
        return line.chars().limit(tile.start).filter(c -> c == '|').count();
    }

    private boolean hasSign(int from, int to) {
        return BLANK_SIGN
                .matcher(line)
                .region(Math.max(0, from), Math.min(line.length(), to))
                .useTransparentBounds(true)
                .find();
    }

    private static boolean hasSign(String gap) {
        return BLANK_SIGN.matcher(gap).find();
    }

    private static boolean breaks(String gap) {
        return !gap.equals(" ")
                && BREAK.matcher(BLANK_SIGN.matcher(gap).replaceAll("")).find();
    }
}
