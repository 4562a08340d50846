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
 */
public record SearchTrace(List<Node> nodes, boolean complete, List<Round> rounds, List<Long> generatedByDepth) {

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

    /** Tells whether a solution, given as its boards, goes through a node that has this board and this parent. */
    static boolean isOnPath(Board board, @Nullable Node parent, List<Board> path) {
        int step = path.indexOf(board);
        return step >= 0 && (parent == null || (parent.onPath() && Math.abs(path.indexOf(parent.board()) - step) == 1));
    }

    /** Returns the indices of a node's children, or of the roots for {@code null}. */
    public List<Integer> children(@Nullable Integer parent) {
        return IntStream.range(0, nodes.size())
                .filter(index -> Objects.equals(nodes.get(index).parent(), parent))
                .boxed()
                .toList();
    }
}
