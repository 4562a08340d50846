package org.tilejudge.reference;

import java.util.List;
import java.util.Optional;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.SearchListener;
import org.tilejudge.api.Solver;

/** What every solver does before its search: check the shape, pack the boards, and answer "unreachable" by parity. */
abstract class SearchSolver implements Solver {

    private final String name;
    private final Shapes shapes;

    SearchSolver(String name, Shapes shapes) {
        this.name = name;
        this.shapes = shapes;
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        return solve(start, goal, SearchListener.NONE);
    }

    @Override
    public Optional<List<Move>> solve(Board start, Board goal, SearchListener listener) {
        PackedPuzzle puzzle = shapes.pack(name, start, goal);
        if (!Solvability.isSolvable(puzzle)) {
            return Optional.empty();
        }
        return Optional.of(search(puzzle, new Reporter(puzzle.grid(), listener)));
    }

    /** Returns moves from the start to the goal, which is known to be reachable. */
    abstract List<Move> search(PackedPuzzle puzzle, Reporter reporter);
}
