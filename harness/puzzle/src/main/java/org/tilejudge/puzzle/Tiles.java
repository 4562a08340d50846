package org.tilejudge.puzzle;

/** Work on bare arrays, for the loops in which a {@code Board} for each step would cost too much. */
final class Tiles {

    private Tiles() {}

    static void swap(int[] values, int first, int second) {
        int value = values[first];
        values[first] = values[second];
        values[second] = value;
    }
}
