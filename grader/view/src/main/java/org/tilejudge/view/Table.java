package org.tilejudge.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.tilejudge.message.Message;

/** Columns that line up, wide characters included. The first is set left and the others right. */
public final class Table {

    private final List<List<Object>> rows = new ArrayList<>();

    /** Starts with the heading. A cell is a {@link Message}, or else is shown as its own text. */
    public Table(Object... heading) {
        rows.add(List.of(heading));
    }

    /** Adds a row with as many cells as the heading. */
    public Table row(Object... cells) {
        rows.add(List.of(cells));
        return this;
    }

    /** Prints the table. */
    public void print(Screen screen) {
        Function<Object, String> shown = cell ->
                Screen.harmless(cell instanceof Message message ? message.in(screen.language()) : cell.toString());
        print(rows.stream().map(row -> row.stream().map(shown).toList()).toList(), screen);
    }

    private static void print(List<List<String>> rows, Screen screen) {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0));
        Screen.Tone tone = Screen.Tone.FAINT;
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(left(row.get(0), widths[0]));
            for (int column = 1; column < row.size(); column++) {
                line.append(right(row.get(column), widths[column] + 2));
            }
            screen.line(tone, line.toString().stripTrailing());
            tone = Screen.Tone.PLAIN;
        }
    }

    /** Pads text on the right to this many cells. */
    public static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    /** Pads text on the left to this many cells. */
    public static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    /** Returns the cells that a terminal gives this text. */
    public static int width(String text) {
        int cells = 0;
        for (int c : text.codePoints().toArray()) {
            boolean wide =
                    (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || (c >= 0x1F300 && c <= 0x3FFFD);
            cells += wide ? 2 : 1;
        }
        return cells;
    }
}
