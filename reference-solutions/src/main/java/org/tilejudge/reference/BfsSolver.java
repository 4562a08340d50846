package org.tilejudge.reference;

import java.util.List;
import org.tilejudge.api.Move;

/**
 * Breadth-first search (Moore, 1959), which finds a shortest path by visiting boards in order of distance. As in the
 * article, a board is packed into a number, and its rank indexes a flat array in place of a hash map. The loop itself
 * is {@code BreadthFirstTree.grow}. Takes boards of up to ten cells.
 */
public final class BfsSolver extends SearchSolver {

    public BfsSolver() {
        super("bfs", Shapes.UP_TO_TEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        BoardNumbering ranking = new BoardNumbering(puzzle.grid());
        BreadthFirstTree tree = new BreadthFirstTree(puzzle.grid(), ranking, puzzle.start(), reporter);
        int goal = ranking.of(puzzle.goal());
        while (!tree.contains(goal)) {
            tree.grow(rank -> rank == goal);
        }
        return tree.pathTo(puzzle.goal());
    }
}
