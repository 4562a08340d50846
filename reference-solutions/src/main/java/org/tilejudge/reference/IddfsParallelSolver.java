package org.tilejudge.reference;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.tilejudge.api.Move;

/**
 * The article's parallel IDDFS+: rounds run side by side, each with a memory of its own, and the memories are merged
 * afterwards. Takes boards of up to ten cells.
 *
 * <p>It runs two rounds at a time. Two ways to the same board differ by an even number of moves, so a round prunes as
 * well with the failures of the last round but one as with those of the last; a third round at once would prune less.
 * The threads share nothing while they search, so the path and the nodes are the same on every run.
 */
public final class IddfsParallelSolver extends SearchSolver {

    public IddfsParallelSolver() {
        super("iddfs+parallel", Shapes.UP_TO_TEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        BoardNumbering ranking = new BoardNumbering(puzzle.grid());
        FailureTable lowerFailures = new FailureTable(ranking);
        FailureTable higherFailures = new FailureTable(ranking);
        try (SecondThread second = new SecondThread()) {
            for (int limit = 0; ; limit += 2) {
                int higherLimit = limit + 1;
                Future<Optional<List<Move>>> running =
                        second.start(() -> DepthLimitedSearch.round(puzzle, higherLimit, higherFailures, reporter));
                Optional<List<Move>> lower = DepthLimitedSearch.round(puzzle, limit, lowerFailures, reporter);
                Optional<List<Move>> higher = SecondThread.await(running);
                if (lower.isPresent() || higher.isPresent()) {
                    return lower.isPresent() ? lower.get() : higher.get();
                }
                lowerFailures.mergeWith(higherFailures);
            }
        }
    }
}
