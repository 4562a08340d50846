package org.tilejudge.judge.internal.search;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;

/** Replays one round's frontier, to see whether its nodes were taken in the order of some number. */
final class FrontierOrder {

    /** A node that is given a better way where it waits keeps its first depth in the tree, and seems to come early. */
    private static final double MOST_EXCEPTIONS = 0.05;

    private static final double FEWEST_CHOICES = 0.2;
    private static final int FEWEST_TAKES = 8;
    private static final double ROUNDING = 1e-6;

    private final List<TreeNode> nodes;
    private final List<TreeNode> taken;

    /** For each node, the last take at which it is certainly still in the frontier. */
    private final Map<TreeNode, Integer> waitsUntil = new HashMap<>();

    private record Waiting(double priority, int until) {}

    FrontierOrder(List<TreeNode> nodes) {
        this.nodes = nodes;
        this.taken = nodes.stream()
                .filter(TreeNode::isTaken)
                .sorted(comparingInt(node -> node.takenAt))
                .toList();
        // Of two nodes for one board, a search may remove either.
        Map<Long, TreeNode> latest = new HashMap<>();
        for (TreeNode node : nodes) {
            waitsUntil.put(node, Math.min(node.takenAt, node.droppedAt - 1));
            TreeNode twin = latest.put(node.board, node);
            if (twin != null) {
                waitsUntil.merge(twin, node.madeAt - 1, Math::min);
            }
        }
    }

    boolean isLongEnough() {
        return taken.size() >= FEWEST_TAKES;
    }

    /** Tells whether each node that was taken is a child of one on the path to the node before. */
    boolean isDepthFirst() {
        List<TreeNode> path = new ArrayList<>();
        for (TreeNode node : taken) {
            if (node.depth > path.size()
                    || (node.depth > 0 && !path.get(node.depth - 1).equals(node.parent))) {
                return false;
            }
            path.subList(node.depth, path.size()).clear();
            path.add(node);
        }
        return true;
    }

    /**
     * Returns how often the node that was taken wasn't a lowest, or nothing if that is too often or the number never
     * decided anything.
     */
    OptionalInt exceptions(ToDoubleFunction<TreeNode> priority) {
        PriorityQueue<Waiting> lowest = new PriorityQueue<>(Comparator.comparingDouble(Waiting::priority));
        PriorityQueue<Waiting> highest = new PriorityQueue<>(
                Comparator.comparingDouble(Waiting::priority).reversed());
        int exceptions = 0;
        int choices = 0;
        int made = 0;
        for (TreeNode node : taken) {
            for (; made < nodes.size() && nodes.get(made).madeAt <= node.takenAt; made++) {
                Waiting waiting = new Waiting(
                        priority.applyAsDouble(nodes.get(made)), requireNonNull(waitsUntil.get(nodes.get(made))));
                if (!Double.isNaN(waiting.priority())) {
                    lowest.add(waiting);
                    highest.add(waiting);
                }
            }
            double own = priority.applyAsDouble(node);
            choices += first(highest, node) > own + ROUNDING ? 1 : 0;
            exceptions += first(lowest, node) < own - ROUNDING ? 1 : 0;
            if (exceptions > MOST_EXCEPTIONS * taken.size()) {
                return OptionalInt.empty();
            }
        }
        return isLongEnough() && choices >= FEWEST_CHOICES * taken.size()
                ? OptionalInt.of(exceptions)
                : OptionalInt.empty();
    }

    private static double first(PriorityQueue<Waiting> frontier, TreeNode now) {
        while (!frontier.isEmpty() && frontier.element().until() < now.takenAt) {
            frontier.remove();
        }
        return frontier.isEmpty() ? Double.NaN : frontier.element().priority();
    }
}
