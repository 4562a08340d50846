package org.tilejudge.lab;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;

/**
 * What a search reported, or was seen to do.
 *
 * @param nodes the first few hundred that it made, in that order; of a deepening search, those of its last round
 * @param complete whether those are all, of that round or of the search
 * @param rounds none unless it deepens
 * @param generatedByDepth from depth 0, over all rounds
 * @param knowsPriority whether the nodes' f is what the search goes by, or only their depth
 */
public record SearchTrace(
        List<Node> nodes, boolean complete, List<Round> rounds, List<Long> generatedByDepth, boolean knowsPriority) {
    /** Makes the trace of a search that reported its f. */
    public SearchTrace(List<Node> nodes, boolean complete, List<Round> rounds, List<Long> generatedByDepth) {
        this(nodes, complete, rounds, generatedByDepth, true);
    }

    /**
     * A node of the search tree.
     *
     * @param parent its index among the nodes, or {@code null} for a root
     * @param expandedAs which expansion was this node's, from 1, or {@code null} if none that was traced
     * @param onPath whether the solution goes through it
     */
    public record Node(
            Board board,
            int depth,
            int f,
            @Nullable Integer parent,
            @Nullable Integer expandedAs,
            boolean pruned,
            boolean onPath) {}

    /** One round of a deepening search. */
    public record Round(int limit, NodeCount nodes) {}

    /**
     * Tells whether a solution, given as its boards, goes through a new node. A tree may follow it from either end, but
     * a child that goes back is not on it.
     */
    static boolean isOnPath(Board board, @Nullable Integer parent, List<Node> nodes, List<Board> path) {
        int step = path.indexOf(board);
        if (step < 0 || parent == null) {
            return step >= 0;
        }
        Node from = nodes.get(parent);
        boolean goesBack =
                from.parent() != null && nodes.get(from.parent()).board().equals(board);
        return from.onPath() && !goesBack && Math.abs(path.indexOf(from.board()) - step) == 1;
    }

    /** Returns the indices of a node's children, or of the roots for {@code null}. */
    public List<Integer> children(@Nullable Integer parent) {
        return IntStream.range(0, nodes.size())
                .filter(index -> Objects.equals(nodes.get(index).parent(), parent))
                .boxed()
                .toList();
    }
}
