package org.tilejudge.reference;

import java.util.List;
import org.tilejudge.api.Move;

/**
 * Iterative deepening (Korf, 1985): depth-limited search at limits 0, 1, 2 and so on. The first path found is a
 * shortest one, and only the current path is kept in memory. The price is time, since a board is searched again for
 * each way that leads to it: seconds on the farthest 3x3 boards, and far longer on 2x5. Takes boards of up to ten
 * cells.
 */
public final class IddfsSolver extends SearchSolver {

    public IddfsSolver() {
        super("iddfs", Shapes.UP_TO_TEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        return DepthLimitedSearch.deepen(puzzle, new NoMemory(), reporter);
    }
}
