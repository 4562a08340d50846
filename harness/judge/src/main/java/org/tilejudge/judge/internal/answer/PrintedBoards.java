package org.tilejudge.judge.internal.answer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.puzzle.Shape;

/** Finds the boards of one shape in text, each on one line or with a line for each row. */
public final class PrintedBoards {
    private static final Pattern TEXT = Pattern.compile("[\\p{L}\\d]");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}|\\p{IsHan}|[:=]");
    private static final int TAB = 8;

    private final Shape shape;
    private final List<Board> boards = new ArrayList<>();
    /** The last lines, each with what could be rows. */
    private final List<List<TileGroup>> lines = new ArrayList<>();

    /** The boards that some lines hold, and how much speaks against taking those lines for rows. */
    private record Grids(List<Board> boards, long doubt) {}

    private PrintedBoards(Shape shape) {
        this.shape = shape;
    }

    /** Returns the boards in the order in which they stand. */
    public static List<Board> in(String text, Shape shape) {
        PrintedBoards found = new PrintedBoards(shape);
        text.lines().filter(line -> TEXT.matcher(line).find()).forEach(line -> found.read(withoutTabs(line)));
        found.readLastLines();
        return found.boards;
    }

    private void read(String line) {
        List<TileGroup> rows = new ArrayList<>();
        List<Board> whole = new ArrayList<>();
        for (TileGroup group : TileGroup.in(line, shape.cells())) {
            if (!whole.addAll(wholeBoardsIn(group))) {
                rows.addAll(rowsIn(group));
            }
        }
        if (rows.isEmpty() || !whole.isEmpty()) {
            readLastLines();
            boards.addAll(whole);
        } else {
            lines.add(rows);
            if (lines.size() > shape.rows()) {
                readFirstLines();
            }
        }
    }

    private void readLastLines() {
        while (lines.size() >= shape.rows()) {
            readFirstLines();
        }
        lines.clear();
    }

    /** A heading such as "Step 16" may have just the tiles that the next rows lack, so the lines below get a say. */
    private void readFirstLines() {
        Grids first = gridsIn(lines.subList(0, shape.rows()));
        boolean isHeading = !first.boards.isEmpty()
                && lines.size() > shape.rows()
                && gridsIn(lines.subList(1, shape.rows() + 1)).doubt < first.doubt;
        boards.addAll(isHeading ? List.of() : first.boards);
        lines.subList(0, isHeading || first.boards.isEmpty() ? 1 : shape.rows()).clear();
    }

    private List<Board> wholeBoardsIn(TileGroup group) {
        List<Board> all = new ArrayList<>();
        int from = 0;
        while (from + shape.cells() - 1 <= group.size()) {
            Optional<Board> whole = withEveryTile(group, from);
            // A step's number in front may pass for the first tile, but it is set off in another way.
            boolean isNumbered = whole.isPresent()
                    && withEveryTile(group, from + 1).isPresent()
                    && !group.gapBefore(from + 1).equals(group.gapBefore(from + 2));
            Optional<Board> found = whole.isPresent() ? whole : withoutZero(group, from);
            found.filter(any -> !isNumbered).ifPresent(all::add);
            from += found.isEmpty() || isNumbered ? 1 : shape.cells() - (whole.isPresent() ? 0 : 1);
        }
        return all;
    }

    private Optional<Board> withEveryTile(TileGroup group, int from) {
        return stretch(group, from, shape.cells()).flatMap(tiles -> board(tiles.values()));
    }

    private Optional<Board> withoutZero(TileGroup group, int from) {
        return stretch(group, from, shape.cells() - 1)
                .filter(tiles -> !tiles.values().contains(0))
                .flatMap(tiles -> tiles.blankSign().stream()
                        .boxed()
                        .findAny()
                        .or(() -> Optional.of(tiles).filter(group::equals).flatMap(PrintedBoards::widestGap))
                        .flatMap(blank -> board(with0At(blank, tiles))));
    }

    /** A number without gaps has lost its leading zero. Otherwise a space for the blank leaves a wider gap. */
    private static Optional<Integer> widestGap(TileGroup tiles) {
        List<Integer> widths = IntStream.range(1, tiles.size())
                .mapToObj(index -> tiles.gapBefore(index).replaceAll("[^ ]", "").length())
                .toList();
        int widest = Collections.max(widths);
        if (Collections.frequency(widths, widest) == 1) {
            return Optional.of(widths.indexOf(widest) + 1);
        }
        String before = tiles.line().substring(0, tiles.tiles().get(0).start());
        boolean leads = widest == 0 || before.replace(",", "").endsWith(" ".repeat(widest + 1));
        return Optional.of(leads ? 0 : tiles.size()).filter(any -> widest == Collections.min(widths));
    }

    private static Optional<TileGroup> stretch(TileGroup group, int from, int count) {
        return from + count > group.size() || group.isWithinANumber(from) || group.isWithinANumber(from + count)
                ? Optional.empty()
                : Optional.of(group.part(from, count));
    }

    /** A row lacks a number if the blank has none, and there are several if boards stand side by side. */
    private List<TileGroup> rowsIn(TileGroup group) {
        int columns = shape.columns();
        if (group.size() % columns == 0) {
            return IntStream.range(0, group.size() / columns)
                    .mapToObj(index -> group.part(index * columns, columns))
                    .toList();
        }
        if (group.size() == columns + 1) {
            // The step's number, or a cost.
            return List.of(group.part(1, columns), group.part(0, columns));
        }
        return group.size() == columns - 1 ? List.of(group) : List.of();
    }

    private Grids gridsIn(List<List<TileGroup>> some) {
        int abreast = some.stream().mapToInt(List::size).min().orElseThrow();
        List<Board> found = IntStream.range(0, abreast)
                .mapToObj(index -> some.stream().map(line -> line.get(index)).toList())
                .flatMap(rows -> grid(rows).stream())
                .toList();
        found = found.isEmpty() ? anyGrid(some, List.of()).stream().toList() : found;
        List<TileGroup> firsts = some.stream().map(line -> line.get(0)).toList();
        long doubt = 2
                        * firsts.stream()
                                .filter(row -> WORD.matcher(row.line()).find())
                                .count()
                + firsts.stream().filter(row -> row.size() < shape.columns()).count()
                + firsts.stream().map(row -> row.isWithinANumber(1)).distinct().count();
        return new Grids(found, found.isEmpty() ? Long.MAX_VALUE : doubt);
    }

    /** Other numbers may stand beside a row, so each line's first few are tried. */
    private Optional<Board> anyGrid(List<List<TileGroup>> some, List<TileGroup> above) {
        return above.size() == some.size()
                ? grid(above)
                : some.get(above.size()).stream()
                        .limit(3)
                        .flatMap(row -> anyGrid(
                                some,
                                Stream.concat(above.stream(), Stream.of(row)).toList())
                                .stream())
                        .findFirst();
    }

    private Optional<Board> grid(List<TileGroup> rows) {
        List<TileGroup> whole =
                rows.stream().filter(row -> row.size() == shape.columns()).toList();
        return whole.isEmpty()
                ? Optional.empty()
                : board(rows.stream()
                        .flatMap(row -> (row.size() == shape.columns()
                                        ? row.values()
                                        : with0At(row.blankBeside(whole), row))
                                .stream())
                        .toList());
    }

    private static List<Integer> with0At(int index, TileGroup tiles) {
        List<Integer> values = tiles.values();
        values.add(index, 0);
        return values;
    }

    private Optional<Board> board(List<Integer> values) {
        BitSet seen = new BitSet();
        values.forEach(seen::set);
        return values.size() == shape.cells() && seen.nextClearBit(0) == shape.cells()
                ? Optional.of(Board.of(
                        shape.rows(),
                        shape.columns(),
                        values.stream().mapToInt(Integer::intValue).toArray()))
                : Optional.empty();
    }

    private static String withoutTabs(String line) {
        StringBuilder spaced = new StringBuilder();
        line.chars()
                .forEach(c ->
                        spaced.append(c == '\t' ? " ".repeat(TAB - spaced.length() % TAB) : Character.toString(c)));
        return spaced.toString();
    }
}
