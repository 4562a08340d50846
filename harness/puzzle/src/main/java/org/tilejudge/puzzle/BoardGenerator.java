package org.tilejudge.puzzle;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.tilejudge.api.Board;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.support.LruMap;

/**
 * Random start boards for one goal. The same goal, seed and calls give the same boards on every JDK. A generator
 * belongs to one thread.
 *
 * <p>{@link #reachable} and {@link #unreachable} work at any size; the methods that take a distance need a table, and
 * refuse a goal of more than {@value Distances#MOST_CELLS} cells.
 */
public final class BoardGenerator {

    /** Finding a layer takes a pass over the whole table, and every student's probes need the same ones. */
    private static final Map<Layer, int[]> LAYERS = Collections.synchronizedMap(new LruMap<>(128));

    private final Board goal;
    private final Shape shape;
    private final SeededRandom random;

    private record Layer(Board goal, int distance) {}

    /** Starts the sequence that this seed stands for. */
    public BoardGenerator(Board goal, long seed) {
        this.goal = goal;
        shape = Shape.of(goal);
        random = new SeededRandom(seed);
    }

    /**
     * Returns a board exactly this many moves from the goal, each as likely as any other.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Board at(int distance) {
        int[] ranks = ranksAt(distance);
        if (ranks.length == 0) {
            throw new InputException(Message.of(
                    "puzzle.no-board-at", distance, goal, Distances.to(goal).farthest()));
        }
        return Ranks.board(shape, ranks[random.below(ranks.length)]);
    }

    /**
     * Returns this many different boards at the distance, in random order, or all there are if that is fewer.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public List<Board> sample(int distance, int count) {
        if (count < 0) {
            throw new InputException(Message.of("puzzle.negative-sample", count));
        }
        int[] ranks = ranksAt(distance);
        return Arrays.stream(random.draw(ranks, Math.min(count, ranks.length)))
                .mapToObj(rank -> Ranks.board(shape, rank))
                .toList();
    }

    /** Returns a board that reaches the goal, each as likely as any other. */
    public Board reachable() {
        if (shape.isLine()) {
            // Hardly any shuffle of a line would do.
            return goalWithBlankSlidTo(random.below(shape.cells()));
        }
        Board board = shuffled();
        while (!Parity.reachable(board, goal)) {
            board = shuffled();
        }
        return board;
    }

    /**
     * Returns a board that cannot reach the goal, each as likely as any other.
     *
     * @throws IllegalStateException if the goal has under three cells, when there is none
     */
    public Board unreachable() {
        if (shape.cells() < 3) {
            throw new IllegalStateException(
                    "every " + shape + " board reaches its goal; an unreachable one needs three cells or more");
        }
        Board board = shuffled();
        while (Parity.reachable(board, goal)) {
            board = shuffled();
        }
        return board;
    }

    private int[] ranksAt(int distance) {
        return LAYERS.computeIfAbsent(
                new Layer(goal, distance), layer -> Distances.to(goal).ranksAt(distance));
    }

    private Board shuffled() {
        return Board.of(shape.rows(), shape.columns(), random.draw(goal.tiles(), shape.cells()));
    }

    private Board goalWithBlankSlidTo(int target) {
        int[] tiles = goal.tiles();
        int step = Integer.signum(target - goal.blank());
        for (int cell = goal.blank(); cell != target; cell += step) {
            Tiles.swap(tiles, cell, cell + step);
        }
        return Board.of(shape.rows(), shape.columns(), tiles);
    }
}
