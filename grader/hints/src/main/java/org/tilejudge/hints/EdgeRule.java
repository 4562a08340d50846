package org.tilejudge.hints;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.formats.Puzzle;

/** What becomes of the blank at an edge: by the rules, and in two ways of getting them wrong. */
enum EdgeRule {
    WALLS,
    /** The index goes up or down by one, so a row's end leads to the next row's start. */
    NEXT_ROW,
    /** Row and column are taken modulo the size. */
    ROUND;

    static final List<EdgeRule> WRONG = List.of(NEXT_ROW, ROUND);

    /** Returns the board after a move, unless the move can't be made. */
    Optional<Board> move(Board board, Move move) {
        if (board.canMove(move)) {
            return Optional.of(board.move(move));
        }
        int[] tiles = board.tiles();
        int target = beyond(board, move);
        if (target < 0 || target >= tiles.length) {
            return Optional.empty();
        }
        tiles[board.blank()] = tiles[target];
        tiles[target] = 0;
        return Optional.of(Board.of(board.rows(), board.columns(), tiles));
    }

    boolean solves(Puzzle puzzle, List<Move> moves) {
        Optional<Board> board = Optional.of(puzzle.start());
        for (Move move : moves) {
            board = board.flatMap(from -> move(from, move));
        }
        return board.equals(Optional.of(puzzle.goal()));
    }

    /** Returns the boards within some moves of a goal, nearest first, each with a shortest path. It needs no table. */
    Map<Board, List<Move>> around(Board goal, int most) {
        Map<Board, List<Move>> paths = new LinkedHashMap<>(Map.of(goal, List.of()));
        Deque<Board> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty()) {
            Board board = queue.remove();
            List<Move> rest = requireNonNull(paths.get(board));
            for (Move move : rest.size() < most ? List.of(Move.values()) : List.<Move>of()) {
                move(board, move).filter(next -> !paths.containsKey(next)).ifPresent(next -> {
                    paths.put(
                            next,
                            Stream.concat(Stream.of(move.opposite()), rest.stream())
                                    .toList());
                    queue.add(next);
                });
            }
        }
        return paths;
    }

    /** Returns the cell to which a move over an edge leads, which may be none of the board's. */
    private int beyond(Board board, Move move) {
        boolean sideways = move == Move.LEFT || move == Move.RIGHT;
        int sign = move == Move.LEFT || move == Move.UP ? -1 : 1;
        return switch (this) {
            case WALLS -> -1;
            case NEXT_ROW -> sideways ? board.blank() + sign : -1;
            case ROUND ->
                board.blank() - sign * (sideways ? board.columns() - 1 : (board.rows() - 1) * board.columns());
        };
    }
}
