package org.tilejudge.judge.internal.search;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A guess at what a search orders or bounds its nodes by.
 *
 * @param weight what the figure is multiplied by
 * @param atGoal the weighted figure of the goal, less the goal's depth if it includes that
 */
record Priority(NodeFigure figure, Form form, int weight, double atGoal) {

    private static final double MOST_UNKNOWN = 0.1;
    private static final List<Integer> WEIGHTS = List.of(1, 2, 3);

    /** From this depth on, the goal's figure shows whether the moves that were made are in it. */
    private static final int TELLING_DEPTH = 3;

    /** What one move does to a Manhattan distance, even to one that counts the blank or adds conflicts. */
    private static final int MOST_CHANGE = 4;

    enum Form {
        /** The depth is added to the figure. */
        PLUS_DEPTH,
        /** The figure has the depth in it. */
        INCLUDES_DEPTH,
        /** The figure leaves the depth out, and so does the search. */
        WITHOUT_DEPTH
    }

    /** Returns the guesses that are worth trying on these nodes. */
    static List<Priority> guesses(List<NodeFigure> figures, List<TreeNode> nodes, long target) {
        Optional<TreeNode> goal =
                nodes.stream().filter(node -> node.board == target).min(comparingInt(node -> node.takenAt));
        List<Priority> guesses = new ArrayList<>();
        for (NodeFigure figure : figures) {
            double[] known = nodes.stream()
                    .mapToDouble(figure::of)
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            if (known.length + 1 < (1 - MOST_UNKNOWN) * nodes.size()
                    || Arrays.stream(known).allMatch(value -> value == known[0])) {
                continue;
            }
            double atGoal = goal.map(figure::of).orElseGet(() -> figure.of(target));
            int depth = goal.map(node -> node.depth).orElse(0);
            if (depth >= TELLING_DEPTH && atGoal >= depth) {
                guesses.add(new Priority(figure, Form.INCLUDES_DEPTH, 1, atGoal - depth));
            } else if (atGoal <= 1) {
                guesses.add(new Priority(figure, Form.WITHOUT_DEPTH, 1, atGoal));
            }
            WEIGHTS.forEach(weight -> guesses.add(
                    new Priority(figure, Form.PLUS_DEPTH, weight, Double.isNaN(atGoal) ? 0 : weight * atGoal)));
        }
        guesses.removeIf(guess -> guess.atGoal > guess.weight && guess.hasCosts(nodes));
        return guesses;
    }

    double of(TreeNode node) {
        return of(figure.of(node), node.depth);
    }

    /** Returns it for a board that was never made a node. */
    double of(long board, int depth) {
        return form == Form.INCLUDES_DEPTH ? Double.NaN : of(figure.of(board), depth);
    }

    /** Adding the same number to all estimates changes no order, so they are taken from the goal's. */
    double estimate(TreeNode node) {
        return of(node) - (form == Form.WITHOUT_DEPTH ? 0 : node.depth) - atGoal;
    }

    /** Among guesses that fit as well, a lower rank needs less assuming. */
    int rank() {
        return (weight == 1 ? 0 : 2) + (figure.isLogged() ? 0 : 1);
    }

    /** Some courses charge a move its tile's number. What is left after the depth is then no estimate. */
    private boolean hasCosts(List<TreeNode> nodes) {
        return nodes.stream()
                .anyMatch(node ->
                        node.parent != null && Math.abs(estimate(node) - estimate(node.parent)) > weight * MOST_CHANGE);
    }

    private double of(double value, int depth) {
        return weight * value + (form == Form.PLUS_DEPTH ? depth : 0);
    }
}
