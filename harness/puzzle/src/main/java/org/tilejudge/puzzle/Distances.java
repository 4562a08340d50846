package org.tilejudge.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tilejudge.api.Board;

/**
 * The fewest moves from every board to one goal. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Distances.to(Board.parse("123804765")).from(Board.parse("283164705"))   // 5
 * }</pre>
 */
public final class Distances {

    /** The most cells a goal may have. Ten take a table of 1.7 MiB; the next grid, of twelve, would take 228 MiB. */
    public static final int MOST_CELLS = 10;

    private final Board goal;
    private final CanonicalMapping mapping;
    private final DistanceTable table;

    private Distances(Board goal) {
        this.goal = goal;
        mapping = new CanonicalMapping(goal);
        table = TableCache.SHARED.get(mapping.canonicalGoal());
    }

    /**
     * Returns the distances to this goal. The first goal to need a table loads it (3x3) or computes it (other shapes);
     * later calls are cheap.
     *
     * @throws IllegalArgumentException above {@value #MOST_CELLS} cells
     */
    public static Distances to(Board goal) {
        DistanceTable.requireSmall(goal);
        return new Distances(goal);
    }

    /** Returns the goal, as it was given. */
    public Board goal() {
        return goal;
    }

    /**
     * Returns the fewest moves from this board to the goal, or nothing if no moves lead there.
     *
     * @throws IllegalArgumentException if the board's shape is not the goal's
     */
    public OptionalInt from(Board start) {
        Shape.requireSame(start, goal);
        int index = table.space().indexOf(mapping.apply(start));
        return index == StateSpace.UNREACHABLE ? OptionalInt.empty() : OptionalInt.of(table.distanceAt(index));
    }

    /** Returns the greatest distance that any board has. */
    public int farthest() {
        return layerSizes().size() - 1;
    }

    /** Returns the number of boards at each distance, from 0 to {@link #farthest}. */
    public List<Integer> layerSizes() {
        return table.layerSizes();
    }

    /**
     * Returns every board at this distance, in the order of their {@link Ranks}; none if no board has that distance.
     * Each call goes through the whole table.
     */
    public List<Board> layer(int distance) {
        Shape shape = Shape.of(goal);
        return Arrays.stream(ranksAt(distance))
                .mapToObj(rank -> Ranks.board(shape, rank))
                .toList();
    }

    /** Returns the {@link #layer} as ranks, which take a fraction of the room of boards. */
    int[] ranksAt(int distance) {
        StateSpace space = table.space();
        return IntStream.range(0, space.size())
                .filter(index -> table.distanceAt(index) == distance)
                .map(index -> Math.toIntExact(Ranks.rank(mapping.undo(space.tilesAt(index)))))
                .sorted()
                .toArray();
    }
}
