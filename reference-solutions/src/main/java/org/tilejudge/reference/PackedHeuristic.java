package org.tilejudge.reference;

import org.tilejudge.api.Board;
import org.tilejudge.api.Heuristic;

/** A heuristic that a search can prepare once for its goal, and then ask without building a board for each node. */
abstract class PackedHeuristic implements Heuristic {

    private final String name;
    private final Shapes shapes;

    PackedHeuristic(String name, Shapes shapes) {
        this.name = name;
        this.shapes = shapes;
    }

    @Override
    public int estimate(Board board, Board goal) {
        PackedPuzzle puzzle = shapes.pack(name, board, goal);
        return towards(puzzle.grid(), puzzle.goal()).estimate(puzzle.start());
    }

    abstract Estimator towards(Grid grid, long goal);
}
