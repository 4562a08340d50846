package org.tilejudge.judge.internal.search;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Where the rounds of a depth-first search stopped going deeper, to see whether some number bounds them. */
final class RoundBounds {

    private static final int FEWEST_CUTS = 3;

    private final List<Round> rounds = new ArrayList<>();

    /** @param node {@code null} if the board was cut off before it became one */
    private record Cut(long board, int depth, @Nullable TreeNode node) {}

    private record Round(List<TreeNode> expanded, List<Cut> cuts) {}

    /** A board that came up before may have been left for that reason, so only a board's first time counts. */
    RoundBounds(List<List<TreeNode>> byRound, PackedPuzzleRules rules, long target) {
        Set<Long> known = new HashSet<>(Set.of(target));
        for (List<TreeNode> nodes : byRound) {
            Set<TreeNode> unfinished = unfinished(nodes);
            List<Cut> cuts = new ArrayList<>();
            for (TreeNode node : nodes) {
                boolean wasReached = node.isTaken() || !unfinished.contains(node.parent);
                if (known.add(node.board) && !node.isExpanded && wasReached && !unfinished.contains(node)) {
                    cuts.add(new Cut(node.board, node.depth, node));
                }
            }
            List<TreeNode> expanded =
                    nodes.stream().filter(node -> node.isExpanded).toList();
            for (TreeNode node : expanded) {
                rules.neighbours(node.board).stream()
                        .filter(board -> !unfinished.contains(node) && !known.contains(board))
                        .forEach(board -> cuts.add(new Cut(board, node.depth + 1, null)));
            }
            rounds.add(new Round(expanded, cuts));
        }
    }

    boolean areByDepth() {
        return separates(node -> node.depth, Cut::depth);
    }

    boolean areBy(Priority priority) {
        return separates(
                priority::of,
                cut -> cut.node() != null ? priority.of(cut.node()) : priority.of(cut.board(), cut.depth()));
    }

    /** Tells whether, in each round, all that was expanded is below all that was cut off. */
    private boolean separates(ToDoubleFunction<TreeNode> ofNode, ToDoubleFunction<Cut> ofCut) {
        int known = 0;
        for (Round round : rounds) {
            double bound = round.expanded().stream()
                    .mapToDouble(ofNode)
                    .filter(value -> !Double.isNaN(value))
                    .max()
                    .orElse(Double.NEGATIVE_INFINITY);
            double[] cuts = round.cuts().stream()
                    .mapToDouble(ofCut)
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            if (Arrays.stream(cuts).anyMatch(value -> value <= bound)) {
                return false;
            }
            known += cuts.length;
        }
        return known >= FEWEST_CUTS;
    }

    /** Returns the path to the node at which the round ended, whose further moves may never have been tried. */
    private static Set<TreeNode> unfinished(List<TreeNode> nodes) {
        Set<TreeNode> path = new HashSet<>();
        TreeNode last = nodes.stream()
                .filter(TreeNode::isTaken)
                .max(comparingInt(node -> node.takenAt))
                .orElse(null);
        for (TreeNode node = last; node != null; node = node.parent) {
            path.add(node);
        }
        return path;
    }
}
