package org.tilejudge.bench.jmh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;

/** The usual first solution, as the baseline: breadth-first search on strings in a hash map. For 3x3 boards. */
final class StringBfs implements Solver {

    private static final Move[] MOVES = {Move.LEFT, Move.UP, Move.RIGHT, Move.DOWN};

    @Override
    public Optional<List<Move>> solve(Board start, Board goal) {
        String from = text(start);
        String to = text(goal);
        Map<String, Move> cameBy = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        cameBy.put(from, Move.LEFT); // Any move will do to mark the start as seen.
        queue.add(from);
        while (!cameBy.containsKey(to)) {
            if (queue.isEmpty()) {
                return Optional.empty();
            }
            String board = queue.remove();
            int blank = board.indexOf('0');
            for (Move move : MOVES) {
                int target = target(blank, move);
                if (target >= 0) {
                    String next = slide(board, blank, target);
                    if (cameBy.putIfAbsent(next, move) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return Optional.of(path(cameBy, from, to));
    }

    private static List<Move> path(Map<String, Move> cameBy, String from, String to) {
        List<Move> moves = new ArrayList<>();
        String board = to;
        while (!board.equals(from)) {
            Move move = Objects.requireNonNull(cameBy.get(board));
            moves.add(move);
            int blank = board.indexOf('0');
            board = slide(board, blank, target(blank, move.opposite()));
        }
        Collections.reverse(moves);
        return moves;
    }

    /** Returns the cell that the blank moves to, or a negative number if that is off the board. */
    private static int target(int blank, Move move) {
        return switch (move) {
            case LEFT -> blank % 3 > 0 ? blank - 1 : -1;
            case UP -> blank - 3;
            case RIGHT -> blank % 3 < 2 ? blank + 1 : -1;
            case DOWN -> blank < 6 ? blank + 3 : -1;
        };
    }

    private static String slide(String board, int blank, int target) {
        char[] tiles = board.toCharArray();
        tiles[blank] = tiles[target];
        tiles[target] = '0';
        return new String(tiles);
    }

    private static String text(Board board) {
        StringBuilder text = new StringBuilder();
        for (int tile : board.tiles()) {
            text.append(tile);
        }
        return text.toString();
    }
}
