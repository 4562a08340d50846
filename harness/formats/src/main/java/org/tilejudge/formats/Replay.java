package org.tilejudge.formats;

import java.util.List;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/**
 * Where a list of moves really leads.
 *
 * @param played how many moves could be made
 * @param reached the board after them
 */
public record Replay(Puzzle puzzle, List<Move> moves, int played, Board reached) {

    /** Plays the moves until they end or one would take the blank off the board. */
    public static Replay of(Puzzle puzzle, List<Move> moves) {
        Board board = puzzle.start();
        int played = 0;
        while (played < moves.size() && board.canMove(moves.get(played))) {
            board = board.move(moves.get(played++));
        }
        return new Replay(puzzle, moves, played, board);
    }

    /** Tells whether every move is legal. */
    public boolean isLegal() {
        return played == moves.size();
    }

    /** Tells whether every move is legal and the last leaves the goal. */
    public boolean solves() {
        return isLegal() && reached.equals(puzzle.goal());
    }
}
