package org.tilejudge.reference;

/**
 * Turns a 3x3 board and renames its tiles so that the goal becomes a standard one of {@link StoredDistances}. Neither
 * changes any distance, which is why three tables serve all 362,880 goals.
 */
final class StandardView {

    /** Where a quarter turn clockwise takes each cell. */
    private static final int[] QUARTER_TURN = {2, 5, 8, 1, 4, 7, 0, 3, 6};

    private final int[] standardCells = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    private final int[] standardTiles = new int[standardCells.length];

    StandardView(long goal) {
        int standardBlank = StoredDistances.Kind.of(goal).blank();
        while (standardCells[States.blank(goal)] != standardBlank) {
            for (int cell = 0; cell < standardCells.length; cell++) {
                standardCells[cell] = QUARTER_TURN[standardCells[cell]];
            }
        }
        for (int cell = 0; cell < standardCells.length; cell++) {
            int home = standardCells[cell];
            standardTiles[States.tile(goal, cell)] = home < standardBlank ? home + 1 : home;
        }
        standardTiles[0] = 0;
    }

    long of(long state) {
        long view = 0;
        for (int cell = 0; cell < standardCells.length; cell++) {
            view |= States.place(standardTiles[States.tile(state, cell)], standardCells[cell]);
        }
        return view;
    }

    /** Returns the view after a step on the real board, given the view before it. */
    long after(long view, Step step) {
        return States.slide(view, standardCells[step.from()], standardCells[step.to()]);
    }
}
