package org.tilejudge.puzzle;

import java.util.List;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/** Lists of solvable boards, the nearest to the goal first. */
public final class Layers {

    private Layers() {}

    /** Returns every board that reaches a goal. */
    public static List<Board> all(Board goal) {
        Distances distances = Distances.to(goal);
        return IntStream.rangeClosed(0, distances.farthest())
                .boxed()
                .flatMap(distance -> distances.layer(distance).stream())
                .toList();
    }

    /** Deals the count out a board at a time, from the farthest layer inwards, passing over those that are used up. */
    public static List<Board> evenly(Board goal, int count, long seed) {
        List<Integer> sizes = Distances.to(goal).layerSizes();
        int[] taken = new int[sizes.size()];
        int left = Math.min(count, sizes.stream().mapToInt(Integer::intValue).sum());
        if (left < taken.length) {
            // Too few to go round, so they are spread from near to far.
            for (int board = 0; board < count; board++) {
                taken[(2 * board + 1) * taken.length / (2 * count)]++;
            }
            left = 0;
        }
        for (int distance = taken.length - 1; left > 0; distance = Math.floorMod(distance - 1, taken.length)) {
            if (taken[distance] < sizes.get(distance)) {
                taken[distance]++;
                left--;
            }
        }
        BoardGenerator generator = new BoardGenerator(goal, seed);
        return IntStream.range(0, taken.length)
                .boxed()
                .flatMap(distance -> generator.sample(distance, taken[distance]).stream())
                .toList();
    }
}
