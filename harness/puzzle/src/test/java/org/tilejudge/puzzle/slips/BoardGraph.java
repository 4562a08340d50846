package org.tilejudge.puzzle.slips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/** All boards that reach a goal, numbered from the nearest, so that a simulated search only reads arrays. */
final class BoardGraph {
    static final int GOAL = 0;
    static final int NONE = -1;
    static final int MOVES = Move.values().length;

    private final List<Board> boards = new ArrayList<>();
    private final Map<Board, Integer> numbers = new HashMap<>();
    private final Map<Estimate, byte[]> estimates = new EnumMap<>(Estimate.class);
    private final int[] neighbours;
    private final int[] distances;

    BoardGraph(Board goal) {
        add(goal);
        for (int board = 0; board < boards.size(); board++) {
            Board from = boards.get(board);
            from.moves().forEach(move -> add(from.move(move)));
        }
        neighbours = new int[size() * MOVES];
        distances = new int[size()];
        Arrays.fill(neighbours, NONE);
        for (int board = 0; board < size(); board++) {
            for (Move move : board(board).moves()) {
                int next = number(board(board).move(move));
                neighbours[board * MOVES + move.ordinal()] = next;
                if (next > board) {
                    distances[next] = distances[board] + 1;
                }
            }
        }
    }

    int size() {
        return boards.size();
    }

    Board board(int number) {
        return boards.get(number);
    }

    int number(Board board) {
        return numbers.getOrDefault(board, NONE);
    }

    /** Returns where a move leads, or {@link #NONE}. */
    int after(int board, int move) {
        return neighbours[board * MOVES + move];
    }

    int distance(int board) {
        return distances[board];
    }

    /** Returns an estimate's value for each board. */
    byte[] values(Estimate estimate) {
        return estimates.computeIfAbsent(estimate, missing -> {
            byte[] values = new byte[size()];
            for (int board = 0; board < size(); board++) {
                values[board] = (byte) estimate.of(board(board), board(GOAL));
            }
            return values;
        });
    }

    private void add(Board board) {
        if (numbers.putIfAbsent(board, boards.size()) == null) {
            boards.add(board);
        }
    }
}
