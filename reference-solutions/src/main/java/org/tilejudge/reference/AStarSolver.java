package org.tilejudge.reference;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Move;

/**
 * A* (Hart, Nilsson and Raphael, 1968): always expand the node with the lowest f = depth + heuristic. Takes boards of
 * up to sixteen cells, but keeps every node, so a far 4x4 board needs {@link IdaStarSolver}.
 *
 * <p>The path is a shortest one if the heuristic never guesses too high. It need not be consistent, because a board is
 * opened again when a shorter way to it turns up.
 */
public final class AStarSolver extends SearchSolver {

    private final Heuristic heuristic;

    /** Makes a solver that uses {@link LinearConflictHeuristic}. */
    public AStarSolver() {
        this(new LinearConflictHeuristic());
    }

    /** Makes a solver that uses this heuristic. A guess below 0 counts as 0. */
    public AStarSolver(Heuristic heuristic) {
        super("astar", Shapes.UP_TO_SIXTEEN_CELLS);
        this.heuristic = heuristic;
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        Estimator estimator = Estimator.of(heuristic, puzzle);
        BestDepths best = new BestDepths();
        Queue<Node> open = new PriorityQueue<>(new LowestThenNewest());
        int made = 0;

        Node node = new Node.Root(puzzle.start(), 0, estimator.estimate(puzzle.start()));
        reporter.generated(node.state(), 0, node.f());
        best.improve(node.state(), 0);
        for (; node.state() != puzzle.goal(); node = open.remove()) {
            if (node.depth() > best.of(node.state())) {
                continue; // A shorter way to this board turned up while the node waited.
            }
            reporter.expanded(node.state(), node.depth());
            int depth = node.depth() + 1;
            for (Step step : puzzle.grid().steps(node.state())) {
                long child = step.apply(node.state());
                if (best.improve(child, depth)) {
                    int f = depth + estimator.after(node.state(), node.f() - node.depth(), step);
                    reporter.generated(child, depth, f);
                    open.add(new Node.Child(child, depth, f, ++made, node, step.move()));
                }
            }
        }
        return node.path();
    }

    /** Among nodes of equal f the newest tends to be the deepest, and so the nearest to the goal. */
    private static final class LowestThenNewest implements Comparator<Node> {
        @Override
        public int compare(Node a, Node b) {
            return a.f() != b.f() ? Integer.compare(a.f(), b.f()) : Integer.compare(b.serial(), a.serial());
        }
    }
}
