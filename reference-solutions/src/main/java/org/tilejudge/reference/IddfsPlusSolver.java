package org.tilejudge.reference;

import java.util.List;
import org.tilejudge.api.Move;

/**
 * The article's IDDFS+: iterative deepening that remembers its failures, at a byte a board. Takes boards of up to ten
 * cells.
 *
 * <p>It prunes a board only when it meets it again with no more moves left than it failed with. The article also prunes
 * every board that an earlier round cut off, but those are the very boards that the next round has to get past.
 *
 * <p>The path is a shortest one. A search that avoids its own path could fail only for that reason, and be remembered
 * wrongly; but a way to the goal back through the path would mean a shorter one, which an earlier round would have
 * found.
 */
public final class IddfsPlusSolver extends SearchSolver {

    public IddfsPlusSolver() {
        super("iddfs+", Shapes.UP_TO_TEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        return DepthLimitedSearch.deepen(puzzle, new FailureTable(new BoardNumbering(puzzle.grid())), reporter);
    }
}
