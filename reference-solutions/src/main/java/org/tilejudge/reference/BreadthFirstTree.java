package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import org.tilejudge.api.Move;

/**
 * The boards found so far from a root, grown a layer at a time.
 *
 * <p>One byte for each rank serves as the visited set and as the parent link: it holds the cell that the blank came
 * from, and stepping back there gives the parent.
 */
final class BreadthFirstTree {

    private static final byte UNSEEN = 0;

    private final Grid grid;
    private final BoardNumbering ranking;
    private final Reporter reporter;
    private final long root;

    /** The blank's previous cell plus one, by rank. */
    private final byte[] cameFrom;

    private Layer frontier = new Layer();
    private Layer next = new Layer();
    private int depth;

    BreadthFirstTree(Grid grid, BoardNumbering ranking, long root, Reporter reporter) {
        this.grid = grid;
        this.ranking = ranking;
        this.reporter = reporter;
        this.root = root;
        cameFrom = new byte[ranking.size()];
        int rank = ranking.of(root);
        cameFrom[rank] = (byte) (States.blank(root) + 1);
        frontier.add(root, rank);
        reporter.generated(root, 0, 0);
    }

    boolean contains(int rank) {
        return cameFrom[rank] != UNSEEN;
    }

    int frontierSize() {
        return frontier.size();
    }

    /** Adds the next layer, or stops for good at the first new board whose rank is a target and returns it. */
    OptionalLong grow(IntPredicate isTarget) {
        for (int index = 0; index < frontier.size(); index++) {
            long state = frontier.state(index);
            int rank = frontier.rank(index);
            reporter.expanded(state, depth);
            for (Step step : grid.steps(state)) {
                int childRank = ranking.after(state, rank, step);
                if (!contains(childRank)) {
                    long child = step.apply(state);
                    cameFrom[childRank] = (byte) (step.from() + 1);
                    next.add(child, childRank);
                    reporter.generated(child, depth + 1, depth + 1);
                    if (isTarget.test(childRank)) {
                        return OptionalLong.of(child);
                    }
                }
            }
        }
        Layer spent = frontier;
        frontier = next;
        next = spent;
        next.clear();
        depth++;
        return OptionalLong.empty();
    }

    /** Returns the moves from a board of this tree back to the root. */
    List<Move> pathFrom(long state) {
        List<Move> moves = new ArrayList<>();
        while (state != root) {
            Step back = stepToParent(state);
            moves.add(back.move());
            state = back.apply(state);
        }
        return moves;
    }

    /** Returns the moves from the root to a board of this tree. */
    List<Move> pathTo(long state) {
        List<Move> back = pathFrom(state);
        List<Move> moves = new ArrayList<>();
        for (int index = back.size() - 1; index >= 0; index--) {
            moves.add(back.get(index).opposite());
        }
        return moves;
    }

    private Step stepToParent(long state) {
        int cell = cameFrom[ranking.of(state)] - 1;
        for (Step step : grid.steps(state)) {
            if (step.to() == cell) {
                return step;
            }
        }
        throw new IllegalArgumentException(grid.unpack(state) + " is not in the tree");
    }
}
