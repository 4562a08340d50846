package org.tilejudge.judge.search;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;

/**
 * What a program did on one board, as far as the first few thousand expansions.
 *
 * @param nodes in the order in which they were made; none if the search wasn't seen
 * @param taken indices among the nodes, in the order in which the search turned to them
 * @param complete whether the nodes go on to the end of the run
 * @param counts to the end of the run, or to where it was stopped
 */
public record Search(
        Ordering ordering,
        List<Node> nodes,
        List<Integer> taken,
        boolean complete,
        Counts counts,
        List<Lookup> lookups,
        @Nullable Change change) {

    /** A run of which nothing could be made. */
    public static final Search NOT_SEEN =
            new Search(Ordering.UNKNOWN, List.of(), List.of(), false, new Counts(0, 0), List.of(), null);

    /**
     * How the next node is chosen.
     *
     * @param worstFirst whether it is always the one with the highest estimate or priority
     * @param taking where that happens
     * @param estimating where the nodes' estimates are worked out
     */
    public record Ordering(
            Algorithm algorithm,
            boolean worstFirst,
            @Nullable Place taking,
            @Nullable Place estimating) {

        /** Nothing is known of it. */
        public static final Ordering UNKNOWN = new Ordering(Algorithm.UNKNOWN, false, null, null);
    }

    /**
     * A node of the search tree.
     *
     * @param parent its index among the nodes, or -1 for a root
     * @param round from 0; a search that starts again from its root begins a new one
     * @param estimate the heuristic's value, where the order of expansions confirms that the search goes by it
     */
    public record Node(
            Board board,
            int parent,
            int depth,
            int round,
            Fate fate,
            @Nullable Double estimate) {}

    /** What became of a node. */
    public enum Fate {
        WAITING,
        /** It was thrown out of the frontier, or its collection was given up. */
        DROPPED,
        /** The search turned to it and made no children: it was the goal, a repeat, or beyond a limit. */
        PASSED,
        EXPANDED
    }

    /** How many nodes were made, and how many expanded. */
    public record Counts(long generated, long expanded) {}

    /** A line of a source, by its path in the submission. */
    public record Place(String file, int line) {}

    /**
     * How a collection of boards was searched.
     *
     * @param place where most of that happened
     * @param asked how often it was asked for a board
     * @param found how often it had that board
     * @param scanned how many of its elements were gone through in all
     * @param size its size when it was last asked
     */
    public record Lookup(Place place, boolean isFrontier, long asked, long found, long scanned, int size) {}

    /** A board that was in a collection when its array was stored there again, with other tiles. */
    public record Change(Board board, Place place) {}

    /** Copies the lists. */
    public Search {
        nodes = List.copyOf(nodes);
        taken = List.copyOf(taken);
        lookups = List.copyOf(lookups);
    }

    /** Tells whether a search was found in the run. */
    public boolean isSeen() {
        return !nodes.isEmpty();
    }

    /** Returns its kind. */
    public Algorithm algorithm() {
        return ordering.algorithm();
    }

    /** Returns the nodes that were expanded, in that order. */
    public List<Node> expansions() {
        return taken.stream()
                .map(nodes::get)
                .filter(node -> node.fate() == Fate.EXPANDED)
                .toList();
    }

    /** Returns what the search orders or bounds a node by: its depth, its estimate or their sum. */
    public double priority(Node node) {
        double estimate = requireNonNullElse(node.estimate(), 0.0);
        return algorithm() == Algorithm.GREEDY ? estimate : node.depth() + estimate;
    }

    /** Returns the boards from a node's root to its own. */
    public List<Board> pathTo(Node node) {
        Deque<Board> path = new ArrayDeque<>(List.of(node.board()));
        for (int parent = node.parent(); parent >= 0; parent = nodes.get(parent).parent()) {
            path.addFirst(nodes.get(parent).board());
        }
        return List.copyOf(path);
    }
}
