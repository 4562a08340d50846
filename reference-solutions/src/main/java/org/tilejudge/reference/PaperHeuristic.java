package org.tilejudge.reference;

/**
 * The heuristic of Tang and Dong (2004): 2 × misplaced tiles + 3 × disorder. It guesses too high on most boards. Takes
 * 3x3 boards only.
 *
 * <p>The paper is vague on <em>disorder</em>; this reading gives the values in its search figure. Read the border
 * clockwise from the top left, the blank as 0, and count the neighbours that don't differ by exactly 1. The paper's
 * only goal is {@code 123804765}. For any other, read on into the centre, skip the cell of the goal's blank, and call
 * each tile by its place on that way in the goal.
 */
public final class PaperHeuristic extends PackedHeuristic {

    private static final int[] SPIRAL = {0, 1, 2, 5, 8, 7, 6, 3, 4};

    public PaperHeuristic() {
        super("paper", Shapes.THREE_BY_THREE);
    }

    @Override
    Estimator towards(Grid grid, long goal) {
        return new MisplacedAndDisorder(grid, goal);
    }

    private static final class MisplacedAndDisorder implements Estimator {

        private final Estimator misplaced;
        private final int[] way = new int[SPIRAL.length - 1];
        private final int[] placeOfTile = new int[SPIRAL.length];

        MisplacedAndDisorder(Grid grid, long goal) {
            misplaced = new MisplacedHeuristic().towards(grid, goal);
            int place = 0;
            for (int cell : SPIRAL) {
                int tile = States.tile(goal, cell);
                if (tile != 0) {
                    way[place] = cell;
                    place++;
                    placeOfTile[tile] = place;
                }
            }
        }

        @Override
        public int estimate(long state) {
            return 2 * misplaced.estimate(state) + 3 * disorder(state);
        }

        private int disorder(long state) {
            int count = 0;
            for (int index = 1; index < way.length; index++) {
                int before = placeOfTile[States.tile(state, way[index - 1])];
                int after = placeOfTile[States.tile(state, way[index])];
                if (Math.abs(after - before) != 1) {
                    count++;
                }
            }
            return count;
        }
    }
}
