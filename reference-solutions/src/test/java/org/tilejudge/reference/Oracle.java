package org.tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;
import org.tilejudge.api.Solver;

/** True distances to a goal, from a plain breadth-first search on boards that shares no code with the solvers. */
final class Oracle {

    /** A goal with the blank in a corner, one with it on an edge, and one with it in the centre. */
    static final List<String> THREE_KINDS_OF_GOAL = List.of("123456780", "102345678", "123804765");

    private static final Map<Board, Oracle> BY_GOAL = new HashMap<>();

    private final Board goal;
    private final Map<Board, Integer> distances = new LinkedHashMap<>();
    private final List<List<Board>> layers = new ArrayList<>();

    private Oracle(Board goal, int farthest) {
        this.goal = goal;
        distances.put(goal, 0);
        List<Board> layer = List.of(goal);
        while (!layer.isEmpty()) {
            layers.add(layer);
            layer = layers.size() > farthest ? List.of() : layerAfter(layer);
        }
    }

    static Oracle of(String goal) {
        return BY_GOAL.computeIfAbsent(Board.parse(goal), board -> new Oracle(board, Integer.MAX_VALUE));
    }

    /** Knows only the boards near the goal, for shapes with too many. */
    static Oracle within(int moves, String goal) {
        return new Oracle(Board.parse(goal), moves);
    }

    Board goal() {
        return goal;
    }

    Set<Board> boards() {
        return distances.keySet();
    }

    int distance(Board board) {
        return distances.get(board);
    }

    /** Returns up to {@code count} boards at this distance, the same ones every time. */
    List<Board> at(int distance, int count) {
        List<Board> layer = layers.get(distance);
        return new Random(distance)
                .ints(0, layer.size())
                .distinct()
                .limit(Math.min(count, layer.size()))
                .mapToObj(layer::get)
                .toList();
    }

    /** Returns up to {@code count} boards at each distance up to {@code farthest}. */
    List<Board> upTo(int farthest, int count) {
        return IntStream.rangeClosed(0, Math.min(farthest, layers.size() - 1))
                .mapToObj(distance -> at(distance, count))
                .flatMap(List::stream)
                .toList();
    }

    /** Solves the board, checks that the moves lead to the goal, and returns how many of them are too many. */
    int excess(Solver solver, Board start) {
        List<Move> moves = solver.solve(start, goal).orElseThrow();
        Board board = start;
        for (Move move : moves) {
            board = board.move(move);
        }
        assertThat(board).as("the end of %s from %s", moves, start).isEqualTo(goal);
        return moves.size() - distance(start);
    }

    private List<Board> layerAfter(List<Board> layer) {
        List<Board> next = new ArrayList<>();
        for (Board board : layer) {
            for (Move move : board.moves()) {
                Board child = board.move(move);
                if (distances.putIfAbsent(child, layers.size()) == null) {
                    next.add(child);
                }
            }
        }
        return next;
    }
}
