package org.tilejudge.lab.page;

import java.util.List;

/** How a solver is drawn in every plot. Marker and dashes tell it apart without colour, as on paper. */
record LineStyle(int number) {

    /** For a white ground. The style sheet has their counterparts for a dark one. */
    private static final List<String> COLOURS = List.of(
            "#0067b1", "#cc4e00", "#00855f", "#b0408c", "#8a6d00", "#5b4bc4", "#c1121f", "#007f91", "#54606c",
            "#5c8000", "#8b4a2b", "#1c2430");

    private static final List<String> MARKERS = List.of(
            "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
            "M-3.6-3.6h7.2v7.2h-7.2z",
            "M0-5l4.6 8h-9.2z",
            "M0-5l5 5l-5 5l-5-5z",
            "M0 5l4.6-8h-9.2z",
            "M-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z");

    /** Five, so that markers and dashes pair up in sixty ways. */
    private static final List<String> DASHES = List.of("none", "6 3", "2 2", "8 2 2 2", "11 4");

    String styleClass() {
        return "pen" + number % COLOURS.size();
    }

    String colour() {
        return COLOURS.get(number % COLOURS.size());
    }

    String marker() {
        return MARKERS.get(number % MARKERS.size());
    }

    String fill() {
        return number / MARKERS.size() % 2 == 0 ? "none" : colour();
    }

    String dashes() {
        return DASHES.get(number % DASHES.size());
    }
}
