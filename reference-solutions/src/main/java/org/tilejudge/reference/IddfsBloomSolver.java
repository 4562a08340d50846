package org.tilejudge.reference;

import java.util.List;
import org.tilejudge.api.Move;

/**
 * The article's IDDFS+ with its failures kept in Bloom filters. Takes boards of up to ten cells.
 *
 * <p>The path is always valid but <em>not always the shortest</em>: a false positive prunes a board that never failed,
 * and the shortest paths may all run through it. {@link IddfsPlusSolver} is exact, and faster too.
 */
public final class IddfsBloomSolver extends SearchSolver {

    public IddfsBloomSolver() {
        super("iddfs+bloom", Shapes.UP_TO_TEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        return DepthLimitedSearch.deepen(puzzle, new BloomFailures(), reporter);
    }
}
