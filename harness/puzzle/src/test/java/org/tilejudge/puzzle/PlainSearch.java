package org.tilejudge.puzzle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tilejudge.api.Board;
import org.tilejudge.api.Move;

/** The slow, obvious way to the answers that the tests expect. */
final class PlainSearch {

    private PlainSearch() {}

    static Map<Board, Integer> distancesTo(Board goal) {
        return distancesWithin(Integer.MAX_VALUE, goal);
    }

    static Map<Board, Integer> distancesWithin(int radius, Board goal) {
        Map<Board, Integer> distances = new HashMap<>(Map.of(goal, 0));
        Queue<Board> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty() && distances.get(queue.element()) < radius) {
            Board board = queue.remove();
            int farther = distances.get(board) + 1;
            for (Move move : board.moves()) {
                Board next = board.move(move);
                if (distances.putIfAbsent(next, farther) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** Every board of the shape, in rank order. */
    static List<Board> boards(Shape shape) {
        return LongStream.range(0, Ranks.factorial(shape.cells()))
                .mapToObj(rank -> Ranks.board(shape, rank))
                .toList();
    }

    /** A goal for each cell of the blank, its tiles shuffled so that renaming has work to do. */
    static List<Board> goals(Shape shape) {
        Random random = new Random(1);
        List<Board> goals = new ArrayList<>();
        for (int blank = 0; blank < shape.cells(); blank++) {
            List<Integer> tiles =
                    new ArrayList<>(IntStream.range(1, shape.cells()).boxed().toList());
            Collections.shuffle(tiles, random);
            tiles.add(blank, 0);
            goals.add(Board.of(
                    shape.rows(),
                    shape.columns(),
                    tiles.stream().mapToInt(tile -> tile).toArray()));
        }
        return goals;
    }
}
