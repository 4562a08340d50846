package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tilejudge.api.Move;

/**
 * The article's advice for contests: work out every board's distance beforehand, and then there is no search. From any
 * board, step to a neighbour that is one move nearer. Takes 3x3 boards only, with any goal.
 */
public final class TableSolver extends SearchSolver {

    /** Each is read when a goal first needs it. */
    private final Map<StoredDistances.Kind, StoredDistances> tables = new ConcurrentHashMap<>();

    public TableSolver() {
        super("table", Shapes.THREE_BY_THREE);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        StoredDistances table = tables.computeIfAbsent(StoredDistances.Kind.of(puzzle.goal()), StoredDistances::load);
        StandardView view = new StandardView(puzzle.goal());
        long state = puzzle.start();
        long previous = state;
        long standard = view.of(state);
        int length = table.distance(standard);
        List<Move> moves = new ArrayList<>(length);
        reporter.generated(state, 0, length);
        for (int depth = 0; depth < length; depth++) {
            reporter.expanded(state, depth);
            for (Step step : puzzle.grid().steps(state)) {
                long child = step.apply(state);
                if (child != previous && table.distance(view.after(standard, step)) < length - depth) {
                    reporter.generated(child, depth + 1, length);
                    moves.add(step.move());
                    previous = state;
                    state = child;
                    standard = view.after(standard, step);
                    break;
                }
            }
        }
        return moves;
    }
}
