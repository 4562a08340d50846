package org.tilejudge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.tilejudge.api.Move;

/**
 * Bidirectional breadth-first search (Pohl, 1971): one tree grows from the start and one from the goal until they
 * touch, so that each needs only half the depth. Takes boards of up to ten cells.
 *
 * <p>The first board that they share is on a shortest path because they take turns by whole layers: while trees of
 * depths a and b are apart, no path has a + b moves or fewer, and the next layer can only find one of a + b + 1.
 */
public final class BidirectionalSolver extends SearchSolver {

    public BidirectionalSolver() {
        super("bidirectional", Shapes.UP_TO_TEN_CELLS);
    }

    @Override
    List<Move> search(PackedPuzzle puzzle, Reporter reporter) {
        BoardNumbering ranking = new BoardNumbering(puzzle.grid());
        BreadthFirstTree forward = new BreadthFirstTree(puzzle.grid(), ranking, puzzle.start(), reporter);
        if (puzzle.start() == puzzle.goal()) {
            return List.of();
        }
        BreadthFirstTree backward = new BreadthFirstTree(puzzle.grid(), ranking, puzzle.goal(), reporter);
        OptionalLong meeting = OptionalLong.empty();
        while (meeting.isEmpty()) {
            meeting = forward.frontierSize() <= backward.frontierSize()
                    ? forward.grow(backward::contains)
                    : backward.grow(forward::contains);
        }
        List<Move> moves = new ArrayList<>(forward.pathTo(meeting.getAsLong()));
        moves.addAll(backward.pathFrom(meeting.getAsLong()));
        return moves;
    }
}
