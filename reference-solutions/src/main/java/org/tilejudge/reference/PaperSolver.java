package org.tilejudge.reference;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.tilejudge.api.Move;

/**
 * The best-first search of Tang and Dong (2004), on f = depth + {@link PaperHeuristic}. Takes 3x3 boards only.
 *
 * <p>It looks like A* but its paths are often not the shortest, for two reasons: the heuristic guesses too high, and a
 * board keeps the first path that reached it even if a shorter one turns up.
 */
public final class PaperSolver extends SearchSolver {

    /** The paper counts the start as depth 1. */
    private static final int ROOT_DEPTH = 1;

    /** The paper's guard against running out of memory: a node this deep is not expanded. */
    private static final int DEPTH_LIMIT = 40;

    public PaperSolver() {
        super("paper", Shapes.THREE_BY_THREE);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        Estimator heuristic = new PaperHeuristic().towards(puzzle.grid(), puzzle.goal());
        BoardNumbering ranking = new BoardNumbering(puzzle.grid());
        boolean[] openOrClosed = new boolean[ranking.size()];
        Queue<Node> open = new PriorityQueue<>(new LowestThenOldest());
        int made = 0;

        Node root = new Node.Root(puzzle.start(), ROOT_DEPTH, ROOT_DEPTH + heuristic.estimate(puzzle.start()));
        reporter.generated(root.state(), root.depth(), root.f());
        openOrClosed[ranking.of(root.state())] = true;
        open.add(root);
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (node.state() == puzzle.goal()) {
                return node.path();
            }
            if (node.depth() == DEPTH_LIMIT) {
                continue;
            }
            reporter.expanded(node.state(), node.depth());
            for (Step step : puzzle.grid().steps(node.state())) {
                long child = step.apply(node.state());
                int rank = ranking.of(child);
                if (!openOrClosed[rank]) {
                    openOrClosed[rank] = true;
                    int depth = node.depth() + 1;
                    int f = depth + heuristic.estimate(child);
                    reporter.generated(child, depth, f);
                    open.add(new Node.Child(child, depth, f, ++made, node, step.move()));
                }
            }
        }
        throw new IllegalStateException(
                "paper was cut off at depth " + DEPTH_LIMIT + " although the goal can be reached; use another solver");
    }

    private static final class LowestThenOldest implements Comparator<Node> {
        @Override
        public int compare(Node a, Node b) {
            return a.f() != b.f() ? Integer.compare(a.f(), b.f()) : Integer.compare(a.serial(), b.serial());
        }
    }
}
