package org.tilejudge.reference;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.tilejudge.api.Move;

/**
 * Depth-limited search (Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>). It returns the first
 * path that it finds within the limit, which is seldom the shortest. Takes boards of up to ten cells. Its
 * time depends on the limit, not on how near the goal is.
 *
 * <p>There are two ways to find nothing, and they are kept apart. "No solution" is {@link Optional#empty()}, and only
 * parity may say it. "Cut off" is an {@link IllegalStateException}: there is a path, but it is longer than the limit.
 */
public final class DlsSolver extends SearchSolver {

    /** Each move is a call deeper, and this many fit any thread's stack. */
    private static final int HIGHEST_LIMIT = 1_000;

    private final OptionalInt chosenLimit;

    /** Makes a solver that is never cut off: its limit is 31 moves, and more on the shapes that need more. */
    public DlsSolver() {
        this(OptionalInt.empty());
    }

    /** Makes a solver that looks no further than {@code limit} moves, from 0 to 1,000. */
    public DlsSolver(int limit) {
        this(OptionalInt.of(limit));
        if (limit < 0 || limit > HIGHEST_LIMIT) {
            throw new IllegalArgumentException("dls takes a limit of 0 to " + HIGHEST_LIMIT + " moves, not " + limit);
        }
    }

    private DlsSolver(OptionalInt chosenLimit) {
        super("dls", Shapes.UP_TO_TEN_CELLS);
        this.chosenLimit = chosenLimit;
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        int limit = chosenLimit.orElse(enoughFor(puzzle.grid()));
        Optional<List<Move>> moves = DepthLimitedSearch.round(puzzle, limit, new NoMemory(), reporter);
        if (moves.isEmpty()) {
            throw new IllegalStateException("dls was cut off at " + limit
                    + " moves although the goal can be reached; raise the limit or use iddfs");
        }
        return moves.get();
    }

    /** No two boards are further apart than this: 55 moves on 2x5, 36 on 2x4 and 31 on 3x3. */
    private static int enoughFor(Grid grid) {
        return switch (grid.cells()) {
            case 10 -> 55;
            case 8 -> 36;
            default -> 31;
        };
    }
}
