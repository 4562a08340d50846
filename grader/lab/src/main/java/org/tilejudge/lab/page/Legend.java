package org.tilejudge.lab.page;

import java.util.List;

/** The names under a plot, in as many columns as fit. SVG can't wrap text, so widths are reckoned in letters. */
final class Legend {

    static final int SAMPLE = 28;

    private static final int MARGIN = 12;
    private static final int LINE = 18;
    private static final int LETTER = 7;
    private static final int MOST_LETTERS = 46;
    private static final int FIRST_WIDE_CHARACTER = 0x1100;

    private final List<String> names;
    private final int columns;

    Legend(List<String> names) {
        this.names = names.stream().map(Legend::shortened).toList();
        int widest = this.names.stream().mapToInt(Legend::letters).max().orElse(0);
        columns = Math.max(1, (Plot.WIDTH - 2 * MARGIN) / (SAMPLE + MARGIN + widest * LETTER));
    }

    String name(int entry) {
        return names.get(entry);
    }

    int x(int entry) {
        return MARGIN + entry % columns * ((Plot.WIDTH - 2 * MARGIN) / columns);
    }

    int y(int entry) {
        return entry / columns * LINE;
    }

    int height() {
        return (names.size() + columns - 1) / columns * LINE;
    }

    /** Cuts from the middle, since names that begin alike differ at the end. */
    private static String shortened(String name) {
        int[] all = name.codePoints().toArray();
        String shown = name;
        for (int kept = Math.min(all.length, MOST_LETTERS) / 2; letters(shown) > MOST_LETTERS; kept--) {
            shown = new String(all, 0, kept) + "…" + new String(all, all.length - kept, kept);
        }
        return shown;
    }

    private static int letters(String name) {
        return name.codePoints()
                .map(c -> c >= FIRST_WIDE_CHARACTER || "MWmw".indexOf(c) >= 0 ? 2 : 1)
                .sum();
    }
}
