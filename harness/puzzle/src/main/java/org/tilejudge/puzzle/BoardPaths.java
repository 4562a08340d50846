package org.tilejudge.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/** Turns a path of boards into moves. */
public final class BoardPaths {

    private BoardPaths() {}

    /** Returns the move from one board to another, if they are neighbours. */
    public static Optional<Move> moveBetween(Board from, Board to) {
        return from.moves().stream().filter(move -> from.move(move).equals(to)).findFirst();
    }

    /** Returns the moves along boards of which each is a neighbour of the last. */
    public static List<Move> moves(List<Board> path) {
        return IntStream.range(1, path.size())
                .mapToObj(
                        step -> moveBetween(path.get(step - 1), path.get(step)).orElseThrow())
                .toList();
    }
}
